/** What the lesson picks out of a review for one player. */
import type { Decision, PlayerWithFigure } from '../../backend/types';
import { SIGNS } from './cost';

const MAX_DRILLED = 10;

export function isSlip({ verdict }: Decision): boolean {
  return verdict in SIGNS;
}

export function worstFirst(decisions: Decision[]): Decision[] {
  return decisions.filter(isSlip).sort((one, other) => other.severity - one.severity);
}

/** The slips that "Learn from your mistakes" asks about: the costliest, in the order of the game. */
export function slipsToDrill(decisions: Decision[]): Decision[] {
  return worstFirst(decisions)
    .slice(0, MAX_DRILLED)
    .sort((one, other) => one.number - other.number);
}

/** Of the moves that were the best, the one that a beginner would lose most by missing. */
export function bestOf(decisions: Decision[]): Decision | undefined {
  return decisions.filter(({ verdict }) => verdict === 'best').sort((one, other) => other.merit - one.merit)[0];
}

type Players = Pick<PlayerWithFigure, 'name' | 'person'>[];

/** The seats that may be the viewer's. A table knows. In a file they have the viewer's name, or else are any person's. */
export function viewersSeats(players: Players, viewer: { seats?: number[]; name?: string | null }): number[] {
  const people = [...players.keys()].filter((seat) => players[seat]?.person);
  const named = people.filter((seat) => players[seat]?.name === viewer.name);
  return viewer.seats ?? (named.length ? named : people);
}

/** Whose game a review opens on: of the viewer's seats, or else the people's, the one that did worst. */
export function defaultSeat(players: Players, places: number[] | null, ownSeats: number[]): number {
  const everyone = [...players.keys()];
  const seats = [ownSeats, everyone.filter((seat) => players[seat]?.person)].find(({ length }) => length) ?? everyone;
  return seats.reduce((worst, seat) => ((places?.[seat] ?? 0) > (places?.[worst] ?? 0) ? seat : worst));
}
