/** The games that the player has chosen to play rated. At first none is, as a beginner wants hints. */
import { backend } from '../backend/backend';

const chosen = $state<Record<string, boolean>>({});

export async function loadRatedChoices(): Promise<void> {
  Object.assign(chosen, await backend.progress.load('plays_rated'));
}

export function playsRated(game: string): boolean {
  return chosen[game] ?? false;
}

export async function chooseRated(game: string, isRated: boolean): Promise<void> {
  chosen[game] = isRated;
  await backend.progress.save('plays_rated', game, isRated);
}
