import type { Table } from '../backend/types';
import { faceOf } from '../common/bots';
import { gameInfo } from '../common/catalogue';
import { nameOf } from '../common/names';
import { isByDays } from '../common/time';
import type { Seat } from '../games/contract';

export function seatsOf(table: Table): Seat[] {
  return table.seats.map((seat, index) => ({
    name: nameOf(seat),
    isBot: seat.bot !== null,
    // A bot only plays out a resigned seat: nobody plays against it.
    level: seat.resigned ? null : seat.bot,
    face: faceOf(seat),
    // A television may share its cookie with a player, but plays no seat.
    isMine: table.seat !== null && table.my_seats.includes(index),
    isAway: seat.person && !seat.connected && !isByDays(table),
  }));
}

export function openSeats(table: Table): number[] {
  return [...table.seats.keys()].filter((seat) => table.seats[seat]?.name === null);
}

/** Whether entering a seat's code could gain this device anything. A seat that a vote gave comes without its code. */
export function canFindSeat(table: Table): boolean {
  return table.seat_code === null && !table.was_removed && (table.seat !== null || table.my_seats.length === 0);
}

/** Whether the others may ask that a bot play for this seat. A clock protects a player until it has run out. */
export function canAskForBot(table: Table, index: number): boolean {
  if (isByDays(table)) return table.absent?.includes(index) ?? false;
  const seat = table.seats[index];
  if (!seat?.person || seat.bot || (table.settings.turn_seconds !== null && !seat.timed_out)) return false;
  if (table.settings.rated && table.settings.turn_seconds === null) return table.turn === index;
  return !seat.connected || table.turn === index;
}

/** Whether the player is offered to have their only move made for them. Without hidden cards the table does so anyway. */
export function mayAutomateOnlyMoves(table: Table): boolean {
  const isPlaying = table.status === 'playing' && table.seat !== null && !table.seats[table.seat]?.resigned;
  return isPlaying && isByDays(table) && Boolean(gameInfo(table.game)?.has_secrets);
}

/** This device's seats that could resign. The table says so of the one that it is shown for. */
export function mayResign({ status, seat, my_seats, seats, can_resign }: Table): number[] {
  if (status !== 'playing' || seat === null) return [];
  return my_seats.filter((mine) => (mine === seat ? can_resign : !seats[mine]?.resigned));
}

/** Whether that would leave a single seat, or bots alone. */
export function resigningEndsGame({ seats }: Table, seat: number): boolean {
  const others = seats.filter(({ resigned }, index) => index !== seat && !resigned);
  return others.length === 1 || !others.some(({ person }) => person);
}

/** Whether that would leave nobody playing in person, in a game that this device could still take up again. */
export function leavingPauses(table: Table, seat: number): boolean {
  const isLast = table.seats.every(({ person, bot }, index) => index === seat || !person || bot);
  return isLast && mayResign(table).length > 0;
}

/** Whether the page offers the analysis board, a review or a bot for this table's game. Each gives the best move away. */
export function mayAnalyse({ seats, is_over }: Table): boolean {
  return is_over || seats.every(({ person, hints }) => !person || hints);
}

/** Whether a seat has gone from a person to a bot, or from one bot to another. Its past moves are then credited anew. */
export function hasChangedHands(before: Table, after: Table): boolean {
  const holders = ({ seats }: Table) => String(seats.map(({ person, bot }) => person || bot));
  return before.status !== 'waiting' && holders(before) !== holders(after);
}

/** A seat's code in groups of three digits. */
export function codeText(code: string): string {
  return code.replace(/\d{3}(?=\d)/g, '$& ');
}
