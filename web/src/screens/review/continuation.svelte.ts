/** The two likely lines after a slip, to step through. */
import type { Continuations, Decision, Step } from '../../backend/types';
import type { Line } from '../../practice/line.svelte';

export const SIDES = ['played', 'better'] as const;
export type Side = (typeof SIDES)[number];

/** The steps, with each in which nothing worth telling happens made a part of the one before. */
export function withoutMinorSteps(steps: Step[], isMinor: (event: Step['events'][number]) => boolean): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    const before = step.events.every(isMinor) ? kept.pop() : undefined;
    const joined = before && { events: [...before.events, ...step.events], moves: [...before.moves, ...step.moves] };
    kept.push({ ...step, ...joined });
  }
  return kept;
}

export class ContinuationState {
  side: Side;
  /** The step that both lines begin from. */
  readonly fork: number;
  readonly #lines: Record<Side, Line>;

  constructor(
    game: Line,
    readonly slip: Decision,
    readonly continuations: Continuations,
    side: Side,
  ) {
    this.fork = slip.number - 1;
    const lineOf = (each: Side) =>
      game.branch(this.fork, withoutMinorSteps(continuations[each].steps, game.game.isMinor));
    this.#lines = { played: lineOf('played'), better: lineOf('better') };
    this.side = $state(side);
  }

  get line(): Line {
    return this.#lines[this.side];
  }

  get isAtEnd(): boolean {
    return this.line.index === this.line.steps.length - 1;
  }

  /** Whether a step of the shown line has a roll or a draw in it. */
  isSupposed(index: number): boolean {
    const shown = this.line.steps[index]?.events ?? [];
    const withChance = this.continuations[this.side].steps.filter(({ moves }) => moves.length > 1);
    return withChance.some(({ events }) => events.some((event) => shown.includes(event)));
  }

  /** Changes to a line: to its end from the other's end, so that the two can be compared, and else to its start. */
  show(side: Side): void {
    if (side === this.side) return;
    const { isAtEnd } = this;
    this.side = side;
    this.line.jumpTo(isAtEnd ? Infinity : this.fork);
  }
}
