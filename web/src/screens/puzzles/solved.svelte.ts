/** The puzzles that the player has solved. */
import { SvelteSet } from 'svelte/reactivity';
import { backend } from '../../backend/backend';
import type { Puzzle } from '../../backend/types';

export const solved = new SvelteSet<string>();

export async function loadSolved(): Promise<void> {
  for (const id of Object.keys(await backend.progress.load('puzzles'))) solved.add(id);
}

export function markSolved({ id }: Puzzle): void {
  solved.add(id);
  void backend.progress.save('puzzles', id, true);
}

/** The next that is unsolved, going round to the first. */
export function nextUnsolved(puzzles: Puzzle[], after?: Puzzle): Puzzle | undefined {
  const from = after ? puzzles.indexOf(after) + 1 : 0;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find((each) => each !== after && !solved.has(each.id));
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
