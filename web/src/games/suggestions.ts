/** Suggested moves as a board draws them. */
import type { BoardProps, Shapes, Suggestion } from './contract';

export interface Mark<Details = unknown> {
  move: string;
  details: Details;
  tone: NonNullable<Suggestion['tone']>;
  /** What tells it apart without colour: a star, its rank among the suggestions, or a cross. */
  sign: string;
}

/** The best comes first, so `find` gives the mark for a spot that several share. */
export function marksOf<S extends Shapes>({
  suggested = [],
  details,
  handHidden,
}: BoardProps<S>): Mark<S['details']>[] {
  if (handHidden) return [];
  return suggested.flatMap((suggestion, index) => {
    const { move, tone = index ? 'good' : 'best' } = suggestion;
    const facts = suggestion.details ?? details[move];
    const sign = { best: '★', good: `${index + 1}`, played: '✕' }[tone];
    return facts ? [{ move, details: facts, tone, sign }] : [];
  });
}
