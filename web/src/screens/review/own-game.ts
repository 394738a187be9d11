/** What the lesson picks out of a review for one player. */
import type { Decision, PlayerWithFigure } from '../../backend/types';
import { SIGNS } from './cost';

export function isSlip({ verdict }: Decision): boolean {
  return verdict in SIGNS;
}

export function worstFirst(decisions: Decision[]): Decision[] {
  return decisions.filter(isSlip).sort((one, other) => other.severity - one.severity);
}

/** Of the moves that were the best, the one that a beginner would lose most by missing. */
export function bestOf(decisions: Decision[]): Decision | undefined {
  return decisions.filter(({ verdict }) => verdict === 'best').sort((one, other) => other.merit - one.merit)[0];
}

/**
 * Whose game a review opens on: the viewer's seat, or else a player of their name, or else any person.
 * Of several, it is the one who did worst, and so has most to learn.
 */
export function defaultSeat(
  players: Pick<PlayerWithFigure, 'name' | 'person'>[],
  places: number[] | null,
  viewer: { seats?: number[]; name?: string | null },
): number {
  const everyone = [...players.keys()];
  const choices = [
    viewer.seats ?? [],
    everyone.filter((seat) => viewer.name && players[seat]?.name === viewer.name),
    everyone.filter((seat) => players[seat]?.person),
  ];
  const seats = choices.find(({ length }) => length) ?? everyone;
  return seats.reduce((worst, seat) => ((places?.[seat] ?? 0) > (places?.[worst] ?? 0) ? seat : worst));
}
