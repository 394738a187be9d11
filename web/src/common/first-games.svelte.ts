/** The games that the player needs no introduction to: they have played one, opened the tutorial or declined it. */
import { backend } from '../backend/backend';

const known = $state<Record<string, boolean>>({});

export async function loadKnownGames(): Promise<void> {
  const stored = await backend.progress.load<boolean>('known_games');
  // This device may have become another guest.
  for (const game of Object.keys({ ...known, ...stored })) known[game] = stored[game] ?? false;
}

export function isFirstGame(game: string): boolean {
  return !known[game];
}

export function markKnown(game: string): void {
  known[game] = true;
  void backend.progress.save('known_games', game, true);
}
