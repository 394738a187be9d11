/** The games that were played at a real table, and kept here by a companion tool. The home page lists them. */
import { backend } from '../backend/backend';

/** This is a stored format. Its address is `SCREEN/GAME/ID`. */
export interface RealGame<Data = unknown> {
  id: string;
  game: string;
  /** The screen of the tool that keeps it. */
  screen: string;
  names: string[];
  /** In seconds since 1970. */
  updatedAt: number;
  /** The seats in first place. Null while the game goes on. */
  winners: number[] | null;
  /** The tool's own. */
  data: Data;
}

const KIND = 'real-games';

export function newRealGameId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

export function realGamePath({ screen, game, id }: Pick<RealGame, 'screen' | 'game' | 'id'>): string {
  return `${screen}/${game}/${id}`;
}

/** The newest first. */
export async function loadRealGames(): Promise<RealGame[]> {
  return Object.values(await backend.progress.load<RealGame>(KIND)).sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function loadRealGame<Data>(id: string): Promise<RealGame<Data> | undefined> {
  return (await loadRealGames()).find((each) => each.id === id) as RealGame<Data> | undefined;
}

/** Resolves to whether it is stored, and so will outlast the tab. */
export function saveRealGame(game: Omit<RealGame, 'updatedAt'>): Promise<boolean> {
  return backend.progress.save(KIND, game.id, { ...game, updatedAt: Date.now() / 1000 });
}

export function deleteRealGame(id: string): Promise<boolean> {
  return backend.progress.save(KIND, id, undefined);
}
