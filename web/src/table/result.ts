/** How a game's end is put into words. */
import { t } from '$kit/i18n.svelte';
import type { Table } from '../backend/types';
import { seatsOf } from './seats';

/** The seats that won a game which was played or resigned to its end. */
export function winnersOf({ ending, places }: Table): number[] {
  if (!places || ending === 'cut_off') return [];
  return [...places.keys()].filter((seat) => places[seat] === 1);
}

export function headlineOf(table: Table): string {
  if (table.ending === 'ended' || table.ending === 'cut_off') return t(`page.result.${table.ending}`);
  const [seats, winners] = [seatsOf(table), winnersOf(table)];
  const me = table.my_seats.length === 1 ? table.seat : null;
  const mine = me === null ? undefined : table.seats[me];
  if (mine?.resigned) return t(mine.forfeited ? 'page.result.forfeited' : 'page.result.resigned');
  if (winners.length === 0) return t(table.ending === 'resignation' ? 'page.result.resignation' : 'page.result.lost');
  if (winners.length === 1 && winners[0] === me && !mine?.played_by_bot) return t('page.result.mine');
  const names = winners.map((seat) => {
    const name = seats[seat]?.name;
    return table.seats[seat]?.played_by_bot ? t('page.result.stand_in', { name }) : name;
  });
  return t('page.result.won', { count: names.length, names });
}

/** Why a seat's place is not simply what its player earned. */
export function remarkOn(seat: { resigned: boolean; forfeited: boolean; played_by_bot: boolean }): string {
  if (seat.resigned) return t(seat.forfeited ? 'page.seat.forfeited' : 'page.seat.resigned');
  return seat.played_by_bot ? t('page.seat.played_by_bot') : '';
}
