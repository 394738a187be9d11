/** Reviews in this browser: the graph at once, and then the decisions, a step at a time and stored as they come. */
import type { ReviewProgress } from '../types';
import type { RecordData } from './calls';
import type { Database, Stores } from './database';
import type { Engine } from './engine';
import { refused } from './refusals';

/** Work stops when the page has not asked for this long, which spares a phone's battery. It goes on when it asks. */
const IDLE_MS = 4000;

interface Job {
  digest: string;
  stored: Stores['reviews'];
  askedAt: number;
  /** Whose decisions are judged first. */
  firstSeat?: number | undefined;
  isRunning?: boolean;
  /** Why the last step failed, for the next to ask. */
  failure?: unknown;
}

export class LocalReviewer {
  /** A tab shows one review at a time. */
  #job: Job | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly database: Database,
  ) {}

  async start(data: RecordData, firstSeat?: number): Promise<ReviewProgress> {
    const { digest, record } = await this.engine.call('identify_review', data);
    if (this.#job?.digest !== digest) {
      const known = await this.database.get('reviews', digest);
      const stored = known ?? { record, review: await this.engine.call('review_step', record, null, null) };
      this.#job = { digest, stored, askedAt: 0 };
      if (!known) await this.#store(this.#job);
    }
    this.#job.firstSeat = firstSeat;
    return this.progress(digest);
  }

  async progress(digest: string): Promise<ReviewProgress> {
    if (this.#job?.digest !== digest) {
      const stored = await this.database.get('reviews', digest);
      if (!stored) throw refused('no_such_review');
      this.#job = { digest, stored, askedAt: 0 };
    }
    const job = this.#job;
    const { failure } = job;
    Object.assign(job, { askedAt: Date.now(), failure: undefined });
    if (failure) throw failure;
    if (!job.isRunning) void this.#work(job);
    return { digest, ahead: 0, review: job.stored.review };
  }

  async #work(job: Job): Promise<void> {
    job.isRunning = true;
    try {
      while (job === this.#job && job.stored.review.pending.length && Date.now() - job.askedAt < IDLE_MS) {
        const { record, review } = job.stored;
        job.stored = { record, review: await this.engine.call('review_step', record, review, job.firstSeat ?? null) };
        await this.#store(job);
      }
    } catch (failure) {
      job.failure = failure;
    }
    job.isRunning = false;
  }

  /** One that can't be stored is worked out again next time. */
  async #store({ digest, stored }: Job): Promise<void> {
    await this.database.write([['reviews', digest, stored]]).catch(() => undefined);
  }
}
