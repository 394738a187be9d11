/** How far the player has got in each game's tutorial. */
import { backend } from '../backend/backend';

export interface TutorialProgress {
  /** Whether it has ever been played to its end. */
  finished: boolean;
  /** Where it was left: the step's key, the moves so far, and how many of them were the teacher's. */
  left?: { step: string; moves: string[]; replies: number };
}

const KIND = 'tutorials';

/** By game. */
export function loadTutorials(): Promise<Partial<Record<string, TutorialProgress>>> {
  return backend.progress.load<TutorialProgress>(KIND);
}

export function saveTutorial(game: string, progress: TutorialProgress): Promise<boolean> {
  return backend.progress.save(KIND, game, progress);
}
