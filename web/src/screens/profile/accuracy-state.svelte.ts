/** The player's accuracy in one game's tables, and the reviewing of those that have none yet. */
import { backend } from '../../backend/backend';
import type { AccuracyHistory, GameAccuracy } from '../../backend/types';
import { failureText } from '../../common/failures';
import { isPassing, keepTrying } from '../../practice/retries';
import { counted } from './trends';

/** So many games are reviewed unasked, each time that the profile is opened. */
export const REVIEWED_UNASKED = 5;

export class AccuracyState {
  /** The latest first. */
  games: GameAccuracy[];
  /** The tables still to be reviewed, the latest first. */
  unreviewed: string[];
  /** How many of those are to be reviewed now. */
  queued: number;
  /** How many have been since the queue was last empty. */
  done = $state(0);
  /** Why the last review failed, until one succeeds. */
  problem = $state('');
  readonly #deleted: string[];

  constructor({ games, deleted, unreviewed }: AccuracyHistory) {
    this.games = $state.raw(games);
    this.unreviewed = $state.raw(unreviewed);
    this.queued = $state(Math.min(unreviewed.length, REVIEWED_UNASKED));
    this.#deleted = deleted;
  }

  /** Those that have an accuracy, the earliest first. */
  readonly counted = $derived.by(() => counted(this.games));

  /** Whether a game's table is still there, for its review. */
  isKept = (table: string): boolean => !this.#deleted.includes(table);

  reviewAll(): void {
    [this.done, this.queued] = [0, this.unreviewed.length];
  }

  /** For an effect: reviews the next game in the queue. */
  work(): (() => void) | undefined {
    const [table] = this.unreviewed;
    if (!table || !this.queued) return undefined;
    const leaving = new AbortController();
    const stop = keepTrying(
      async () => {
        const summary = await backend.accuracy.review(table, leaving.signal);
        if (leaving.signal.aborted) return;
        [this.games, this.problem] = [[summary, ...this.games], ''];
        this.#moveOn();
      },
      0,
      (failure) => {
        this.problem = failureText(failure);
        if (!isPassing(failure)) this.#moveOn();
      },
    );
    return () => {
      stop();
      leaving.abort();
    };
  }

  #moveOn(): void {
    [this.unreviewed, this.queued, this.done] = [this.unreviewed.slice(1), this.queued - 1, this.done + 1];
  }
}
