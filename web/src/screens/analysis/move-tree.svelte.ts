/** A game's steps with their variations. After each step, the first that follows is the main one. */
import { SvelteMap } from 'svelte/reactivity';
import type { Step } from '../../backend/types';
import type { Variation } from '../../practice/fragment';
import { movesOf } from '../../practice/line.svelte';

export class MoveTree {
  readonly #next = new SvelteMap<Step, Step[]>();
  readonly #previous = new WeakMap<Step, Step>();

  constructor(readonly opening: Step) {}

  after(step: Step): Step[] {
    return this.#next.get(step) ?? [];
  }

  /** The step and those that were tried in its place. */
  alternatives(step: Step): Step[] {
    const previous = this.#previous.get(step);
    return previous ? this.after(previous) : [step];
  }

  /** The steps from the opening up to this one. */
  pathTo(step: Step): Step[] {
    const path = [];
    for (let each: Step | undefined = step; each; each = this.#previous.get(each)) path.push(each);
    return path.reverse();
  }

  /** The step, and the main line from there on. */
  lineFrom(step: Step): Step[] {
    const line = [];
    for (let each: Step | undefined = step; each; each = this.after(each)[0]) line.push(each);
    return line;
  }

  /** Every line from the opening to an end. The first is the main line, and each shares most with its neighbours. */
  get lines(): Step[][] {
    const lines = [];
    const waiting = [this.opening];
    for (let step = waiting.pop(); step; step = waiting.pop()) {
      if (!this.after(step).length) lines.push(this.pathTo(step));
      waiting.push(...[...this.after(step)].reverse());
    }
    return lines;
  }

  /** The lines after the main one, as a link holds them. */
  get variations(): Variation[] {
    const [main = [], ...others] = this.lines;
    return others.map((line, index) => {
      const fork = line.findIndex((step, at) => step !== (others[index - 1] ?? main)[at]);
      return [movesOf(line.slice(0, fork)).length, movesOf(line.slice(fork))];
    });
  }

  /** Takes in a line from the opening, and gives the tree's own step for its last. */
  add(line: Step[]): Step {
    return line.slice(1).reduce((previous, step) => {
      const known = this.after(previous).find(({ moves }) => String(moves) === String(step.moves));
      if (known) return known;
      this.#next.set(previous, [...this.after(previous), step]);
      this.#previous.set(step, previous);
      return step;
    }, this.opening);
  }

  /** Makes the way to this step the main line. */
  promote(step: Step): void {
    for (const each of this.pathTo(step)) this.#setAlternatives(each, [each, ...this.#others(each)]);
  }

  /** Deletes a step with all that follows it. The returned function puts it back. */
  delete(step: Step): () => void {
    const before = this.alternatives(step);
    this.#setAlternatives(step, this.#others(step));
    return () => this.#setAlternatives(step, before);
  }

  #others(step: Step): Step[] {
    return this.alternatives(step).filter((other) => other !== step);
  }

  #setAlternatives(step: Step, steps: Step[]): void {
    const previous = this.#previous.get(step);
    if (previous) this.#next.set(previous, steps);
  }
}
