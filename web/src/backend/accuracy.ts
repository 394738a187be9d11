/** The part of a `Backend` that keeps the player's accuracy and slips, game by game. */
import type { AccuracyHistory, GameAccuracy } from './types';

export interface AccuracyApi {
  /** It works nothing out, and so doesn't wait for an engine. */
  history(game: string): Promise<AccuracyHistory>;
  /**
   * Reviews the player's own decisions at a finished table, unless that has been done, and keeps the result.
   * It takes a few seconds. Where it is this device that works, `signal` stops it.
   */
  review(table: string, signal?: AbortSignal): Promise<GameAccuracy>;
}
