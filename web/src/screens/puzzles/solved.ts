/** The puzzles that the player has solved. */
import { backend } from '../../backend/backend';

const KIND = 'puzzles';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** Their ids. */
export async function loadSolved(): Promise<Set<string>> {
  return new Set(Object.keys(await backend.progress.load(KIND)));
}

export function markSolved(id: string): Promise<boolean> {
  return backend.progress.save(KIND, id, true);
}

/** The next that is unsolved, going round to the first. */
export function nextUnsolved<Each extends { id: string }>(
  puzzles: Each[],
  solved: Set<string>,
  after?: Each,
): Each | undefined {
  const from = after ? puzzles.indexOf(after) + 1 : 0;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find((each) => each !== after && !solved.has(each.id));
}
