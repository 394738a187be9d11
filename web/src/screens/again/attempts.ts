/** The latest games that were tried again, so that a reload finds them. There is one for each position and seat. */
import { backend } from '../../backend/backend';
import { movesOf, positionId, type Line } from '../../practice/line.svelte';
import { keepNewest, type Dated } from '../../practice/recent';

export interface Attempt {
  /** The whole game, since an undo can go back past the position that it began at. */
  moves: string[];
  bot: string | undefined;
}

const KIND = 'attempts';
const MAX_ATTEMPTS = 10;

/** The attempt begins at the step that the line shows. */
export function attemptId(line: Line, seat: number): string {
  return `${positionId(line, movesOf(line.steps.slice(0, line.index + 1)))} ${seat}`;
}

export async function loadAttempt(id: string): Promise<Attempt | undefined> {
  return (await backend.progress.load<Attempt>(KIND))[id];
}

export async function saveAttempt(id: string, attempt: Attempt): Promise<void> {
  await backend.progress.save(KIND, id, { ...attempt, savedAt: Date.now() } satisfies Dated);
  await keepNewest(KIND, MAX_ATTEMPTS);
}
