/** A guided game at a practice table: the lesson's steps, one after another. */
import { t } from '$kit/i18n.svelte';
import { Refused } from '../../backend/errors';
import { refuse } from '../../common/failures';
import { markKnown } from '../../common/first-games.svelte';
import { loadTutorials, saveTutorial, type TutorialProgress } from '../../common/tutorials';
import type { BoardProps, Lesson, LessonStep } from '../../games/contract';
import { loadStudy } from '../../games/registry';
import { openPractice, type PracticeSession } from '../../practice/practice-table';
import { recordHeader } from '../../practice/record-header';

export class Tutorial {
  index = $state(0);
  /** Set by `open`. */
  session!: PracticeSession;
  #isMoving = false;

  /** At the step where it was left, unless it is to begin `afresh` or the lesson has changed since. */
  static async open(game: string, afresh = false): Promise<Tutorial> {
    const [{ lesson }, { [game]: kept }] = await Promise.all([loadStudy(game), loadTutorials()]);
    const tutorial = new Tutorial(game, lesson, kept?.finished ?? false);
    const left = afresh ? undefined : kept?.left;
    const index = lesson.beats.findIndex(({ key }) => key === left?.step);
    try {
      await tutorial.#begin(Math.max(index, 0), index < 0 ? undefined : left);
    } catch (failure) {
      if (!(failure instanceof Refused && 'line_number' in failure.refusal.params)) throw failure;
      await tutorial.#begin(0);
    }
    markKnown(game);
    return tutorial;
  }

  private constructor(
    private readonly game: string,
    readonly lesson: Lesson,
    private readonly wasFinished: boolean,
  ) {}

  async #begin(index: number, left?: TutorialProgress['left']): Promise<void> {
    const { game, lesson } = this;
    const moves = left?.moves.join('\n') ?? '';
    this.index = index;
    this.session = await openPractice(recordHeader(game, 2, lesson.options, lesson.setup) + moves, {
      seat: 0,
      name: (seat) => t(seat === 0 ? 'learn.you' : 'learn.rival'),
      outcomes: () => this.step?.outcomes,
      reply: (made) => (lesson.replies[made] ? { move: lesson.replies[made] } : undefined),
      repliesMade: left?.replies,
      // The learner's own move is kept only together with the step that it leads to.
      onchange: () => this.#isMoving || this.#keep(),
    });
    this.#keep();
  }

  /** Nothing, once all are done. */
  get step(): LessonStep | undefined {
    return this.lesson.beats[this.index];
  }

  /** A move that only ends a turn, which the board may have left to the learner. */
  get formality(): string | undefined {
    const legal = this.session.shown.legal_moves;
    const isReady = legal.includes(this.step?.move ?? '');
    return isReady ? undefined : this.lesson.formalities.find((move) => legal.includes(move));
  }

  /** Goes on from a step that is only read. A second tap may come when the next one asks for a move. */
  readOn = (): void => {
    if (!this.step || this.step.move) return;
    this.index++;
    this.#keep();
  };

  play: BoardProps['play'] = async (move, how) => {
    const { step } = this;
    if (move !== (this.formality ?? step?.move)) return this.refuse();
    this.#isMoving = true;
    const isPlayed = await this.session.play(move, how);
    this.#isMoving = false;
    if (isPlayed && move === step?.move) this.index++;
    this.#keep();
    return isPlayed;
  };

  refuse = (): false => refuse(t(this.step?.move ? 'learn.not_that' : 'learn.read_on'));

  #keep(): void {
    const { step } = this;
    const { moves, repliesMade } = this.session.live.api;
    const left = step && { step: step.key, moves, replies: repliesMade };
    void saveTutorial(this.game, { finished: this.wasFinished || !step, left });
  }
}
