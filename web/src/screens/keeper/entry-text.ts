import { t } from '$kit/i18n.svelte';
import type { KeptEntry } from '../../backend/types';
import type { Keeper } from '../../games/contract';

/** An entry as it was made. It needs no position, so it serves for one that no longer fits. */
export function entryText({ seat, moves }: KeptEntry, keeper: Keeper, names: string[]): string {
  return seat === null ? t('keeper.correction') : `${names[seat]}: ${moves.map(keeper.lineText).join(', ')}`;
}
