import { t } from '$kit/i18n.svelte';
import { backend } from '../backend/backend';
import type { TableSession } from './session.svelte';

export function turnText({ table, shown, seats }: TableSession): string {
  const seat = shown.turn === null ? undefined : seats[shown.turn];
  if (!seat) return t('page.turn.over');
  if (table.is_paused) return t('page.turn.paused');
  const alone = seats.filter(({ isMine }) => isMine).length === 1;
  if (seat.isMine && alone && !seat.isBot) return t('page.turn.mine');
  return t(seat.isAway && !seat.isBot ? 'page.turn.away' : 'page.turn.other', { name: seat.name });
}

/** Why undo is unavailable, if it is. */
export function whyNoUndo({ table }: TableSession): string | undefined {
  return table.why_no_undo === null ? undefined : t(`error.${table.why_no_undo}`);
}

/** What a table says while its connection is down. On the static site that is the engine's. */
export function downText(): string {
  return t(backend.local ? 'site.engine.down' : 'page.connection.down');
}
