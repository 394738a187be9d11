/** The part of a `Backend` that exists only where the games run, and are kept, in this browser. */
import type { Line } from './types';

/**
 * `persistent` storage is kept until the player clears it, and `best-effort` until the browser needs the room.
 * Where it is `refused`, games last as long as the tab. While it is `full`, moves are refused.
 */
export type StorageState = 'persistent' | 'best-effort' | 'refused' | 'full';

export interface LocalState {
  /** A call that needs the engine waits while it is loading, and fails with `Unreachable` if it can't be fetched. */
  engine: 'loading' | 'ready' | 'failed';
  /** How much of the engine has been fetched, from 0 to 1. */
  fetched: number;
  storage: StorageState;
  /** Whether this tab has a table open. */
  isAtTable: boolean;
}

/** How many games and marks of progress an import added, or brought further. */
export interface Imported {
  tables: number;
  progress: number;
}

export interface LocalApi {
  /** Calls the listener now and at each change, until the returned function is called: a Svelte store. */
  subscribe(listener: (state: LocalState) => void): () => void;
  /** Loads the engine, unless it is there or on its way. Any call that needs it does so too. */
  loadEngine(): void;
  /** A game's opening for its usual players and options. It doesn't wait for the engine. */
  example(game: string): Promise<Line>;
  /** One file with all that is kept here. */
  exportAll(): Promise<Blob>;
  /** Adds what such a file holds. Nothing that is here already is lost. */
  importAll(file: Blob): Promise<Imported>;
}
