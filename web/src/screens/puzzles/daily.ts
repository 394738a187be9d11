/**
 * Which puzzle is a day's. The days go through all the puzzles in a shuffled round, and then through the next round.
 * A puzzle joins with the first round that begins after it was `added`, so that it changes no day before that.
 */
import type { Puzzle } from '../../backend/types';
import { checkOf } from '../../practice/fragment';
import { dayNumber } from './streak';

const FIRST_DAY = dayNumber('2026-01-01');

export function puzzleOfTheDay<Each extends Pick<Puzzle, 'id' | 'added'>>(
  puzzles: Each[],
  day: string,
): Each | undefined {
  const wanted = Math.max(dayNumber(day), FIRST_DAY);
  for (let start = FIRST_DAY; puzzles.length;) {
    const inTime = puzzles.filter(({ added }) => !added || dayNumber(added) < start);
    const round = inTime.length ? inTime : puzzles;
    if (wanted < start + round.length) {
      const order = new Map(round.map((puzzle) => [`${checkOf(`${start} ${puzzle.id}`)} ${puzzle.id}`, puzzle]));
      return order.get([...order.keys()].sort()[wanted - start] ?? '');
    }
    start += round.length;
  }
  return undefined;
}
