/** A game to try lines in, with every seat played by hand, and the engine's view of the position shown. */
import { t } from '$kit/i18n.svelte';
import { SvelteMap } from 'svelte/reactivity';
import { backend } from '../../backend/backend';
import { Refused } from '../../backend/errors';
import type { Analysis, PlayerWithFigure, Step } from '../../backend/types';
import { errorOf, failureText, refuse } from '../../common/failures';
import type { Spot, Variation } from '../../practice/fragment';
import { Line, movesOf } from '../../practice/line.svelte';
import { linkTo, sourceOf } from '../../practice/links';
import { keepTrying } from '../../practice/retries';
import { MoveTree } from './move-tree.svelte';

const PAUSE_MS = 250;
/** Opening a link costs a call for each. */
const MAX_VARIATIONS = 50;

export class AnalysisState {
  /** The line of the tree that is shown. Both are set by `open`. */
  line = $state.raw() as Line;
  tree = $state.raw() as MoveTree;
  /** The next roll, or null to leave it to chance. */
  roll = $state<string | null>(null);
  /** Takes back the last deletion, until a move is added. */
  restore = $state.raw<() => void>();
  #failure = $state.raw<{ step: Step; text: string }>();
  #retries = $state(0);
  readonly #found = new SvelteMap<Step, Analysis>();

  static async open(record: string | Blob, players?: PlayerWithFigure[], spot: Spot = {}): Promise<AnalysisState> {
    const analysisState = new AnalysisState();
    await analysisState.load(record, players);
    await analysisState.#addVariations(spot.variations ?? []);
    const { line, tree } = analysisState;
    line.steps = tree.lines[spot.line ?? 0] ?? line.steps;
    line.jumpTo(spot.at ?? Infinity);
    return analysisState;
  }

  async load(record: string | Blob, players?: PlayerWithFigure[]): Promise<void> {
    this.line = await Line.open(record, players);
    this.tree = new MoveTree(this.line.steps[0] as Step);
    this.tree.add(this.line.steps);
    this.restore = undefined;
    this.#found.clear();
  }

  async #addVariations(variations: Variation[]): Promise<void> {
    if (variations.length > MAX_VARIATIONS) throw tooManyVariations();
    let { steps } = this.line;
    for (const [shared, own] of variations) {
      const before = stepsWithin(steps, shared);
      const record = this.line.recordOf([...movesOf(before), ...own]);
      steps = [...before, ...(await backend.study.line(record, { newMoves: own.length })).steps];
      this.tree.add(steps);
    }
  }

  /** The address of the whole tree, at the step that is shown. */
  get link(): string {
    const { line, tree } = this;
    const { lines, variations } = tree;
    const shown = lines.findIndex((each) => each.at(-1) === line.steps.at(-1));
    const spot = { at: line.index, ...(variations.length > 0 && { variations, line: shown }) };
    return linkTo(`analysis/${line.id}`, sourceOf(line.recordOf(movesOf(lines[0] ?? []))), spot);
  }

  /** A move that has been tried here before is followed again, with the same luck unless a roll is chosen. */
  play = async (move: string): Promise<boolean> => {
    const { line, tree, roll } = this;
    const { step, steps } = line;
    const tried = tree.after(step).filter((each) => each.move === move);
    const known = tried.find(({ moves }) => !roll || moves.length === 1 || moves.includes(roll));
    if (known) this.show(known);
    else {
      if (tree.after(step).length && tree.lines.length > MAX_VARIATIONS) return refuse(tooManyVariations().message);
      const problem = await errorOf(line.extend({ move, outcomes: roll ? [roll] : [] }));
      if (problem) return refuse(problem);
      // The answer was dropped, as another step is shown by now.
      if (line !== this.line || line.steps === steps || line.steps.at(-2) !== step) return false;
      const added = tree.add(line.steps);
      line.steps = [...tree.pathTo(added).slice(0, -1), ...tree.lineFrom(added)];
      this.restore = undefined;
    }
    if (roll && line.step.moves.includes(roll)) this.roll = null;
    return true;
  };

  /** Shows a step of the tree, with the main line from there on ahead of it. */
  show(step: Step): void {
    const { line, tree } = this;
    const before = tree.pathTo(step).slice(0, -1);
    const isNext = before.at(-1) === line.step;
    line.steps = [...before, ...tree.lineFrom(step)];
    if (isNext) line.goTo(before.length);
    else line.jumpTo(before.length);
  }

  /** The last step of the main line on the way to the one that is shown, unless that is on the main line. */
  get fork(): Step | undefined {
    const path = this.tree.pathTo(this.line.step);
    return path.find((step, index) => path[index + 1] && path[index + 1] !== this.tree.after(step)[0]);
  }

  /** Shows the next of the moves that were tried in place of the one just made. */
  switchVariation = (): void => {
    const alternatives = this.tree.alternatives(this.line.step);
    this.show(alternatives[(alternatives.indexOf(this.line.step) + 1) % alternatives.length] as Step);
  };

  /** Deletes the move just made, with all that follows it. */
  deleteShown(): void {
    const { step, steps, index } = this.line;
    const previous = steps[index - 1];
    if (!previous) return;
    const putBack = this.tree.delete(step);
    this.show(previous);
    this.restore = () => {
      putBack();
      this.show(step);
      this.restore = undefined;
    };
  }

  get analysis(): Analysis | undefined {
    return this.#found.get(this.line.step);
  }

  /** Why the last request for this position's analysis failed, if it did. */
  get problem(): string | undefined {
    return this.#failure?.step === this.line.step && !this.analysis ? this.#failure.text : undefined;
  }

  retry(): void {
    this.#retries++;
  }

  /** For an effect. The delay spares the server an analysis of each step that is only passed through. */
  analyse(): (() => void) | undefined {
    const { step, record } = this.line;
    void this.#retries;
    if (this.#found.has(step)) return undefined;
    this.#failure = undefined;
    return keepTrying(
      async () => this.#found.set(step, await backend.study.analyse(record)),
      PAUSE_MS,
      (failure) => (this.#failure = { step, text: failureText(failure) }),
    );
  }
}

/** The first steps, which together have this many moves. */
function stepsWithin(steps: Step[], moves: number): Step[] {
  let count = 0;
  return steps.filter((step) => (count += step.moves.length) <= moves);
}

function tooManyVariations(): Refused {
  const params = { limit: MAX_VARIATIONS };
  return new Refused({ error: 'too_many_variations', params, message: t('error.too_many_variations', params) });
}
