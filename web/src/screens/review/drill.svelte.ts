/** "Learn from your mistakes": a player's slips one after another, each to be played better. */
import { sound } from '$kit/sound';
import { backend } from '../../backend/backend';
import type { Attempt, Decision } from '../../backend/types';
import { attempt } from '../../common/failures';
import type { Spot } from '../../practice/fragment';
import type { Line } from '../../practice/line.svelte';

/** How far a drill has come, as an address keeps it. */
export type DrillPlace = Required<Pick<Spot, 'at' | 'drill'>>;

export class Drill {
  /** Which of the slips is shown. It is their number once all have been. */
  position = $state(0);
  /** The board, on which a free action may have been made. */
  line: Line;
  /** The last try at this slip. */
  tried = $state.raw<Attempt & { move: string }>();
  showsSolution = $state(false);
  isJudging = $state(false);
  /** At how many of the slips before this one the player found a better move without being shown. */
  found = $state(0);

  constructor(
    private readonly game: Line,
    readonly slips: [Decision, ...Decision[]],
    resumed?: DrillPlace,
  ) {
    this.position = Math.max(
      slips.findIndex(({ number }) => number - 1 === resumed?.at),
      0,
    );
    this.found = Math.min(resumed?.drill ?? 0, this.position);
    this.line = $state.raw(this.#freshLine());
  }

  get slip(): Decision {
    return this.slips[Math.min(this.position, this.slips.length - 1)] as Decision;
  }

  get isOver(): boolean {
    return this.position === this.slips.length;
  }

  get place(): DrillPlace | undefined {
    return this.isOver ? undefined : { at: this.slip.number - 1, drill: this.found };
  }

  get isAsking(): boolean {
    return !this.isOver && !this.showsSolution && this.tried?.outcome !== 'found';
  }

  /** Whether the board is still as it was at the slip. */
  get isAtSlip(): boolean {
    return this.line.index === this.slip.number - 1;
  }

  /** Resolves to whether the move is made on the board, as only a harmless free action is. */
  play = async (move: string): Promise<boolean> => {
    const { line, slip } = this;
    this.isJudging = true;
    const isAnswered = await attempt(async () => {
      const judged = await backend.study.judgeAttempt(line.record, move, this.isAtSlip ? slip : undefined);
      if (judged.outcome === 'unfinished') await line.extend({ move });
      if (line === this.line) this.#take({ ...judged, move });
    });
    this.isJudging = false;
    return isAnswered && this.tried?.outcome === 'unfinished';
  };

  showSolution(): void {
    this.showsSolution = true;
    this.line = this.#freshLine();
  }

  next(): void {
    if (this.tried?.outcome === 'found') this.found += 1;
    this.position = Math.min(this.position + 1, this.slips.length);
    this.tried = undefined;
    this.showsSolution = false;
    this.line = this.#freshLine();
  }

  #take(tried: Attempt & { move: string }): void {
    this.tried = tried;
    if (tried.outcome === 'unfinished') return;
    sound(tried.outcome === 'found' ? 'win' : 'refuse');
    // A new line clears what the board has selected.
    this.line = this.line.branch(this.line.index);
  }

  #freshLine(): Line {
    return this.game.branch(this.slip.number - 1);
  }
}
