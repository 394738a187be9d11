/** The answers to one kind of call, each asked for once and kept. */
import { SvelteMap } from 'svelte/reactivity';
import { untrack } from 'svelte';
import { failureText } from '../../common/failures';
import { keepTrying } from '../../practice/retries';

/** How often the viewer has asked to try again. An effect that makes a call depends on it. */
export const retries = $state({ count: 0 });

export class Answers<Question, Answer> {
  readonly #answers = new SvelteMap<string, Answer>();
  readonly #problems = new SvelteMap<string, string>();
  readonly #underWay: Record<string, Promise<Answer> | undefined> = {};

  constructor(
    private readonly keyOf: (question: Question) => string,
    private readonly call: (question: Question) => Promise<Answer>,
  ) {}

  get(question: Question): Answer | undefined {
    return this.#answers.get(this.keyOf(question));
  }

  /** Why the last call failed, while there is no answer. */
  problem(question: Question): string | undefined {
    return this.#problems.get(this.keyOf(question));
  }

  /** For an effect: asks after `delay` ms unless the answer is here, and again after a failure that may pass. */
  need(question: Question, delay = 0): (() => void) | undefined {
    const key = this.keyOf(question);
    if (untrack(() => this.#answers.has(key))) return undefined;
    void retries.count;
    const ask = async (): Promise<void> => {
      if (this.#answers.has(key)) return;
      const answer = (this.#underWay[key] ??= this.call(question).finally(() => (this.#underWay[key] = undefined)));
      this.#answers.set(key, await answer);
      this.#problems.delete(key);
    };
    return keepTrying(ask, delay, (failure) => this.#problems.set(key, failureText(failure)));
  }
}
