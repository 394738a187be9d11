/** A game, its review as that comes in, and what the coach says of its moves. */
import { loadMessages, t } from '$kit/i18n.svelte';
import { untrack } from 'svelte';
import { backend } from '../../backend/backend';
import { Refused } from '../../backend/errors';
import type { Decision, Entry, Explanation, ReviewProgress } from '../../backend/types';
import { loadCoachMessages } from '../../coach/phrases';
import { attempt, failureText } from '../../common/failures';
import { guest } from '../../common/guest.svelte';
import type { Suggestion } from '../../games/contract';
import type { Fragment } from '../../practice/fragment';
import { linkedGame } from '../../practice/links';
import { Line } from '../../practice/line.svelte';
import { keepTrying } from '../../practice/retries';
import { keepSlips } from '../puzzles/slips';
import { Answers, retries } from './answers.svelte';
import { defaultSeat, isSlip, viewersSeats, worstFirst } from './own-game';

const POLL_MS = 1500;
const POLL_MS_FOR_OWN_GAME = 500;
/** So many of a player's slips are searched for habits. */
const MAX_SLIPS_FOR_HABITS = 100;

/** The move played and the review's own, each as against the other. */
export interface Comparison {
  played: Explanation;
  better: Explanation;
  /** The better turn's moves after its first, to mark on the board. */
  followUps: Suggestion[];
}

/** A turn's `steps` leave out a last move that only ends it. */
function followUps(record: string, { turn, steps }: Explanation): Promise<Suggestion[]> {
  const marks = turn.slice(1, steps.length).map(async (move, index): Promise<Suggestion> => {
    const { details } = await backend.study.line(`${record}${turn.slice(0, index + 1).join('\n')}\n`, {});
    return { move, tone: 'best', details: details[move] };
  });
  return Promise.all(marks);
}

export class ReviewState {
  progress: ReviewProgress;
  /** Whose game the lesson is about. */
  seat: number;
  /** Why the review isn't coming in, for as long as it isn't. */
  problem = $state('');
  /** The seat whose decisions were last asked for first. */
  #firstSeat: number;
  /** For each step, how many of the record's moves have been made when it is shown. */
  readonly #made: number[];

  static async open(): Promise<ReviewState | undefined> {
    const linked = await linkedGame();
    if (!linked) return undefined;
    const line = await Line.open(linked.record, linked.players);
    const ownSeats = viewersSeats(line.players, { seats: linked.mySeats, name: guest.name });
    const seat = line.seats[linked.seat ?? -1] ? linked.seat : undefined;
    const whose = seat ?? defaultSeat(line.players, line.step.places, ownSeats);
    const [progress] = await Promise.all([
      backend.study.startReview(line.record, whose),
      loadCoachMessages(line.id),
      loadMessages('lesson', `${line.id}.review`),
    ]);
    line.jumpTo(linked.at ?? 0);
    return new ReviewState(line, linked, progress, whose, ownSeats);
  }

  private constructor(
    readonly line: Line,
    /** What the address held when the review was opened. */
    readonly link: Fragment,
    first: ReviewProgress,
    seat: number,
    private readonly ownSeats: number[],
  ) {
    this.progress = $state.raw(first);
    this.seat = $state(seat);
    this.#firstSeat = seat;
    let count = 0;
    this.#made = line.steps.map(({ moves }) => (count += moves.length));
  }

  get review(): ReviewProgress['review'] {
    return this.progress.review;
  }

  get errors(): Decision[] {
    return this.review.decisions.filter(isSlip);
  }

  /** The decision that is about to be made on the board, once it has been judged. */
  get decision(): Decision | undefined {
    return this.review.decisions.find(({ index }) => index === this.#made[this.line.index]);
  }

  get isPending(): boolean {
    return this.review.pending.includes(this.#made[this.line.index] ?? -1);
  }

  /** The decisions that the player in a seat made in person. */
  decisionsOf(seat: number): Decision[] {
    return this.review.decisions.filter((each) => {
      const event = each.seat === seat ? this.#eventOf(each.index) : undefined;
      return each.seat === seat && !event?.bot && !event?.former_names?.[seat];
    });
  }

  readonly comparisons = new Answers(
    ({ index }: Decision) => String(index),
    async (decision): Promise<Comparison> => {
      const [record, { move, best }] = [this.recordBefore(decision), decision];
      const [better, played] = await Promise.all([
        backend.study.explain(record, best, move === best ? undefined : move),
        move === best ? undefined : backend.study.explain(record, move, best),
      ]);
      return { better, played: played ?? better, followUps: await followUps(record, better) };
    },
  );

  readonly continuations = new Answers(
    ({ index }: Decision) => String(index),
    (slip) => backend.study.continuations(this.recordBefore(slip), slip.move, slip.best),
  );

  /** Of a seat whose decisions have all been judged. */
  readonly habits = new Answers(String, (seat: number) => {
    const slips = worstFirst(this.decisionsOf(seat)).slice(0, MAX_SLIPS_FOR_HABITS);
    return backend.study.habits(this.record, seat, slips);
  });

  /** A record's steps as one seat saw them. */
  readonly replays = new Answers(
    ({ record, seat }: { record: string; seat: number }) => `${seat} ${record}`,
    ({ record, seat }) => backend.study.replay(record, seat),
  );

  /** The marks of the review's own choice. */
  bestMarks(decision: Decision): Suggestion[] {
    return [{ move: decision.best }, ...(this.comparisons.get(decision)?.followUps ?? [])];
  }

  recordBefore({ number }: Decision): string {
    return this.line.recordTo(number - 1);
  }

  headingOf({ index, seat, verdict }: Decision): string {
    return t('review.heading', { name: this.playerAt(index, seat), verdict });
  }

  /** Who played this seat at the record's move of this index. It may have changed hands since. */
  playerAt(index: number, seat: number): string {
    const event = this.#eventOf(index);
    const name = event?.former_names?.[seat] ?? this.line.seats[seat]?.name ?? '';
    return event?.bot ? t('review.stand_in', { name }) : name;
  }

  /** Whether all decisions of the lesson's seat have been judged. */
  readonly isLessonReady: boolean = $derived.by(() => Boolean(this.review.seats[this.seat]));

  /** For an effect: keeps the viewer's worst slips as puzzles. */
  keepPuzzles(): void {
    const { line, seat } = this;
    if (!this.isLessonReady || !this.ownSeats.includes(seat)) return;
    untrack(() => void attempt(() => keepSlips(line, this.decisionsOf(seat))));
  }

  /** For an effect: has the viewer's own game at a table count in their profile, now that its decisions are judged. */
  keepAccuracy(): void {
    const [{ source }, [seat, ...others]] = [this.link, this.ownSeats];
    if (!('table' in source) || seat === undefined || others.length || !this.#isOwnGameJudged) return;
    // If it fails, the profile asks again.
    backend.accuracy.review(source.table).catch(() => undefined);
  }

  readonly #isOwnGameJudged: boolean = $derived.by(() => this.ownSeats.every((seat) => this.review.seats[seat]));

  /** For an effect. */
  poll(): (() => void) | undefined {
    if (!this.review.pending.length) return undefined;
    void retries.count;
    return keepTrying(
      async () => {
        this.progress = await this.#fetchProgress();
        this.problem = '';
      },
      this.isLessonReady ? POLL_MS : POLL_MS_FOR_OWN_GAME,
      (failure) => (this.problem = failureText(failure)),
    );
  }

  /** The review is asked for anew if another seat is now to come first, or if it has been lost. */
  async #fetchProgress(): Promise<ReviewProgress> {
    const { seat } = this;
    try {
      if (seat === this.#firstSeat) return await backend.study.reviewProgress(this.progress.digest);
    } catch (failure) {
      if (!(failure instanceof Refused && failure.refusal.error === 'no_such_review')) throw failure;
    }
    const progress = await backend.study.startReview(this.record, seat);
    this.#firstSeat = seat;
    return progress;
  }

  get record(): string {
    return this.line.recordTo(this.line.steps.length - 1);
  }

  /** The first event of the record's move of this index. */
  #eventOf(index: number): Entry | undefined {
    return this.line.steps[this.#made.findIndex((made) => made > index)]?.events.find(({ rev }) => rev === index + 1);
  }
}
