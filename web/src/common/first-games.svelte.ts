/** The games that the player needs no introduction to: they have played one, opened the tutorial or declined it. */
import { backend } from '../backend/backend';

const known = $state<Record<string, boolean>>({});

export async function loadKnownGames(): Promise<void> {
  Object.assign(known, await backend.progress.load('known_games'));
}

export function isFirstGame(game: string): boolean {
  return !known[game];
}

export function markKnown(game: string): void {
  known[game] = true;
  void backend.progress.save('known_games', game, true);
}
