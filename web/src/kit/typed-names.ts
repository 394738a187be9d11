/** The names that people type for the seats of a game. */
import { t } from './i18n.svelte';

export const MAX_NAME_LENGTH = 40;

/** The names of so many seats. A player who gave none goes by their number. */
export function namesOrNumbers(typed: (string | undefined)[], count: number): string[] {
  return Array.from({ length: count }, (_, seat) => typed[seat]?.trim() || t('player', { number: seat + 1 }));
}
