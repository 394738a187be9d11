/** A table, or a game kept at a real table, as a line in a list of games. */
import { nth, t } from '$kit/i18n.svelte';
import type { TableSummary } from '../../backend/types';
import { nameOf } from '../../common/names';
import { realGamePath, type RealGame } from '../../common/real-games';

export interface ListedGame {
  path: string;
  game: string;
  names: string[];
  updatedAt: number;
  state: string;
  isMyTurn: boolean;
  /** For what the table waits for from me, if there is a limit. */
  secondsLeft: number | null;
  isUrgent: boolean;
}

function stateOf({ status, my_turn, turn, seats, places, my_seats, resigned, due }: TableSummary): string {
  if (due) return t(`page.due.${due.what}`);
  if (my_turn) return t('page.turn.mine');
  if (status === 'waiting') return t('page.tables.waiting');
  if (my_seats.length && my_seats.every((seat) => resigned.includes(seat))) return t('page.tables.resigned');
  const mover = turn === null ? undefined : seats[turn];
  const hasLeft = my_seats.length > 0 && my_seats.every((seat) => seats[seat]?.bot);
  if (mover) return hasLeft ? t('page.tables.left') : t('page.turn.other', { name: nameOf(mover) });
  if (!places) return t('page.turn.over');
  const place = Math.min(...my_seats.map((seat) => places[seat] ?? Infinity));
  if (!Number.isFinite(place)) return t('page.tables.played_by_bot');
  return seats.length > 1 ? nth(place) : t(place === 1 ? 'page.tables.won' : 'page.tables.lost');
}

export function listedTable(table: TableSummary): ListedGame {
  return {
    path: `t/${table.id}`,
    game: table.game,
    names: table.seats.filter(({ name }) => name).map(nameOf),
    updatedAt: table.updated_at,
    state: stateOf(table),
    isMyTurn: table.my_turn || table.due !== undefined,
    secondsLeft: table.due?.seconds_left ?? null,
    isUrgent: table.due?.is_urgent ?? false,
  };
}

function listedRealGame(real: RealGame): ListedGame {
  const { game, names, updatedAt, winners } = real;
  const first = names.filter((_, seat) => winners?.includes(seat));
  const state = first.length
    ? t('page.tables.winners', { names: first })
    : t(winners ? 'page.turn.over' : 'page.tables.real');
  return {
    path: realGamePath(real),
    game,
    names,
    updatedAt,
    state,
    isMyTurn: false,
    secondsLeft: null,
    isUrgent: false,
  };
}

/** My turns first, and then the newest. */
export function listedGames(tables: TableSummary[], real: RealGame[]): ListedGame[] {
  return [...tables.map(listedTable), ...real.map(listedRealGame)].sort(
    (a, b) => Number(b.isMyTurn) - Number(a.isMyTurn) || b.updatedAt - a.updatedAt,
  );
}
