/** What the board shows of the past, read from the log. */
import type { GearworksEvent, GearworksScene } from './shapes';

const PLACEMENTS = ['played', 'covered', 'rival_played'];
const ROUND_CLOSERS = ['new_deal', 'game_over'];
const MINOR = /^(laid|dealt_.*|ended|done|stayed_out)$/;
/** What follows from a move, and so is never the first event told of it. */
const CONSEQUENCES = /^(used_.*|took_line|clicked|sparks_lost|drew_.*|reshuffled)$/;

export const isPlacement = (event: GearworksEvent): boolean => PLACEMENTS.includes(event.type);
export const isMinor = (event: GearworksEvent): boolean => MINOR.test(event.type);

export function thisRound(log: GearworksEvent[]): GearworksEvent[] {
  return log.slice(log.findLastIndex((event) => event.type === 'new_deal') + 1);
}

/** The latest move that is worth telling, and its click. */
export function latestMove(log: GearworksEvent[]): GearworksEvent[] {
  const told = log.filter((event) => !isMinor(event));
  const start = told.findLastIndex((event) => !CONSEQUENCES.test(event.type));
  return told.slice(start).filter((event, index) => index === 0 || event.type === 'clicked');
}

/** The latest round's end, as far as it has got. A game that was set up at the building has no event for its start. */
export function roundEnd({ log, view }: GearworksScene): { round: number; events: GearworksEvent[] } | undefined {
  const start = log.findLastIndex((event) => event.type === 'round_over');
  if (start < 0 && view.phase !== 'build' && !log.some((event) => ROUND_CLOSERS.includes(event.type))) return undefined;
  const since = log.slice(Math.max(start, 0));
  const events = since.slice(0, since.findIndex((event) => event.type === 'round_began') + 1 || undefined);
  return { round: view.round - Number(events.some((event) => event.type === 'new_deal')), events };
}

/** Each placement gives the gears of its row and column half a turn, and neighbours turn opposite ways. */
export function degreesTurned(round: GearworksEvent[], cell: string): number {
  const [column = '', row = ''] = cell;
  const pushes = round.filter(
    (event) =>
      (isPlacement(event) || event.type === 'clicked') && (event.cell?.includes(column) || event.cell?.includes(row)),
  );
  return 180 * pushes.length * ((column.charCodeAt(0) + Number(row)) % 2 ? 1 : -1);
}
