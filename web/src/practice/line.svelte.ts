/** A line of play with all cards open, to step through and to add moves to. Reviews and the analysis board show one. */
import { settings, SPEEDS } from '$kit/settings.svelte';
import { SvelteMap } from 'svelte/reactivity';
import { backend } from '../backend/backend';
import type { Extension, GameRecord } from '../backend/study';
import type { Entry, Line as LineData, PlayerWithFigure, Step } from '../backend/types';
import { gameInfo } from '../common/catalogue';
import { nameOf } from '../common/names';
import type { Game, Scene, Seat } from '../games/contract';
import { loadGame } from '../games/registry';
import { checkOf } from './fragment';

/** The steps' lines in a record. */
export function movesOf(steps: Step[]): string[] {
  return steps.flatMap(({ moves }) => moves);
}

/** An id for the position after these moves. It leaves out the header, whose names and tags change. */
export function positionId({ steps }: Line, moves: string[]): string {
  return checkOf(JSON.stringify([steps[0]?.view, moves]));
}

export class Line {
  /** The first is the opening. */
  steps: Step[];
  /** Which step is shown. A move made from an earlier one replaces those after it. */
  index: number;
  /** What to animate: only a single step forward has anything. */
  events = $state.raw<Entry[]>([]);
  readonly seats: Seat[];
  /** A line shares them with its branches. */
  #details = new SvelteMap<Step, Pick<LineData, 'details' | 'setup'>>();

  /** `players` are shown in place of the record's. */
  static async open(record: GameRecord, players?: PlayerWithFigure[]): Promise<Line> {
    return Line.of(await backend.study.line(record), players);
  }

  static async of(opened: LineData, players?: PlayerWithFigure[]): Promise<Line> {
    return new Line(opened, await loadGame(opened.game), players ?? opened.seats);
  }

  private constructor(
    readonly opened: LineData,
    readonly game: Game,
    readonly players: PlayerWithFigure[],
  ) {
    this.steps = $state.raw(opened.steps);
    this.index = $state(opened.steps.length - 1);
    this.seats = players.map((player, seat) => ({
      name: nameOf(player, seat),
      isBot: false,
      isMine: true,
      isAway: false,
    }));
    this.#details.set(this.step, opened);
  }

  get id(): string {
    return this.opened.game;
  }

  get step(): Step {
    return this.steps[this.index] as Step;
  }

  /** The record as far as the shown step. */
  get record(): string {
    return this.recordTo(this.index);
  }

  readonly scene: Scene = $derived.by(() => {
    const { view, guide, seat, turn, places } = this.step;
    const log = this.steps.slice(0, this.index + 1).flatMap(({ events }) => events);
    return { view, guide, reference: gameInfo(this.id)?.reference, seats: this.seats, me: seat, turn, places, log };
  });

  /** The legal moves at the shown step, with their costs and effects, once they have been fetched. */
  get details(): LineData['details'] | undefined {
    return this.#details.get(this.step)?.details;
  }

  /** The shown position as a set-up. It is fetched with the details. */
  get setup(): LineData['setup'] | undefined {
    return this.#details.get(this.step)?.setup;
  }

  get pace(): number {
    return SPEEDS[settings.speed];
  }

  recordTo(index: number): string {
    return this.recordOf(movesOf(this.steps.slice(0, index + 1)));
  }

  /** The record of a game with this line's header and these moves. */
  recordOf(moves: string[]): string {
    return this.opened.header + moves.map((move) => `${move}\n`).join('');
  }

  goTo(index: number): void {
    const before = this.index;
    this.index = Math.max(0, Math.min(index, this.steps.length - 1));
    this.events = this.index === before + 1 ? this.step.events : [];
  }

  /** Shows a step without animating the way there. */
  jumpTo(index: number): void {
    this.goTo(index);
    this.events = [];
  }

  /** Adds a step after the shown one, and shows it. The answer is dropped if another step is shown by then. */
  async extend(extension: Extension): Promise<void> {
    const { step, record } = this;
    const { steps, details, setup } = await backend.study.line(record, extension);
    if (step !== this.step) return;
    this.steps = [...this.steps.slice(0, this.index + 1), ...steps];
    this.goTo(this.steps.length - 1);
    this.#details.set(this.step, { details, setup });
  }

  /** Another line, which is this one as far as a step, shows that step, and goes on with `steps`. */
  branch(index: number, steps: Step[] = []): Line {
    const line = new Line(this.opened, this.game, this.players);
    line.steps = [...this.steps.slice(0, index + 1), ...steps];
    line.index = index;
    line.#details = this.#details;
    return line;
  }

  async fetchDetails(): Promise<void> {
    const { step, record } = this;
    if (!this.#details.has(step)) this.#details.set(step, await backend.study.line(record, {}));
  }
}
