/** The games that the player has chosen to play rated. At first none is, as a beginner wants hints. */
import { backend } from '../backend/backend';

const chosen = $state<Record<string, boolean>>({});

export async function loadRatedChoices(): Promise<void> {
  const stored = await backend.progress.load<boolean>('plays_rated');
  // This device may have become another guest.
  for (const game of Object.keys({ ...chosen, ...stored })) chosen[game] = stored[game] ?? false;
}

export function playsRated(game: string): boolean {
  return chosen[game] ?? false;
}

export async function chooseRated(game: string, isRated: boolean): Promise<void> {
  chosen[game] = isRated;
  await backend.progress.save('plays_rated', game, isRated);
}
