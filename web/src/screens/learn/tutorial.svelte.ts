/** A guided game: the lesson's beats, one after another, on the real engine. */
import { t } from '$kit/i18n.svelte';
import type { Beat, Lesson } from '../../games/contract';
import { loadStudy } from '../../games/registry';
import { headOf, type Step } from '../../practice/calls';
import { Practice } from '../../practice/practice.svelte';

const [LEARNER, RIVAL] = [0, 1];

export class Tutorial {
  index = $state(0);
  /** Set by `open`. */
  practice!: Practice;

  static async open(game: string): Promise<Tutorial> {
    const { lesson } = await loadStudy(game);
    const tutorial = new Tutorial(lesson);
    tutorial.practice = await Practice.open(headOf(game, 2, lesson.options, lesson.setup), {
      seat: LEARNER,
      names: () => [t('learn.you'), t('learn.rival')],
      allow: (move) => tutorial.#allow(move),
      outcomes: () => tutorial.beat?.outcomes,
      reply: ({ steps }) => ({ move: lesson.replies[steps.filter(({ mover }) => mover === RIVAL).length] }),
      onstep: (step) => tutorial.#follow(step),
    });
    return tutorial;
  }

  private constructor(readonly lesson: Lesson) {}

  /** Nothing, once all are done. */
  get beat(): Beat | undefined {
    return this.lesson.beats[this.index];
  }

  /** A move that only ends a turn, which the board may have left to the learner. */
  get formality(): string | undefined {
    const { details } = this.practice;
    const isReady = (this.beat?.move ?? '') in details && !this.beat?.opensTurn;
    return isReady ? undefined : this.lesson.formalities.find((move) => move in details);
  }

  #allow(move: string): true | string {
    if (move === (this.formality ?? this.beat?.move)) return true;
    return t(this.beat?.move ? 'learn.not_that' : 'learn.read_on');
  }

  #follow({ mover, move }: Step): void {
    if (mover === LEARNER && move === this.beat?.move) this.index++;
  }
}
