/** The building that a player is putting together, in their turn or while they wait for it. */
import { marksOf, type Mark } from '../../suggestions';
import { myPlayer } from '../pieces';
import type { Build, Props } from '../shapes';

export class BuildDraft {
  readonly #read: () => Props;
  /** Null until the player changes the suggestion. */
  #edited = $state.raw<string[] | null>(null);

  constructor(read: () => Props) {
    this.#read = read;
  }

  get #possible(): Record<string, Build> {
    return this.#read().scene.guide.building?.possible ?? {};
  }

  /** The contraptions that the parts could go into. */
  get plans(): string[] {
    return Object.values(this.#possible)
      .map((build) => build.plan)
      .filter((plan, index, plans) => plans.indexOf(plan) === index);
  }

  get moves(): string[] {
    const { order, draft, scene } = this.#read();
    // An order comes first: it is what will be built, whatever has been tapped since.
    const moves = order?.moves ?? this.#edited ?? draft ?? scene.guide.building?.best ?? [];
    return moves.filter((move) => move in this.#possible);
  }

  /** All the moves that make this build. */
  get turn(): string[] {
    return [...this.moves, 'done'];
  }

  /** Whether the build is made, or it is not yet known which the table has. */
  get isLocked(): boolean {
    const { hasMoved, orderState } = this.#read();
    return !!hasMoved || orderState === 'cancelling';
  }

  get builds(): Build[] {
    return this.moves.flatMap((move) => this.#possible[move] ?? []);
  }

  get loose(): string[] {
    const used = this.builds.flatMap((build) => build.parts);
    return myPlayer(this.#read().scene)?.parts.filter((part) => !used.includes(part)) ?? [];
  }

  get points(): number {
    const loosePoints = this.loose.length * this.#read().scene.reference.points.loose;
    return this.builds.reduce((sum, build) => sum + build.points, loosePoints);
  }

  get best(): number {
    return this.#read().scene.guide.building?.points ?? 0;
  }

  /** The best suggestion that confirming this draft would follow. */
  get mark(): Mark | undefined {
    return marksOf(this.#read()).find(({ move }) => (this.moves.length ? this.moves.includes(move) : move === 'done'));
  }

  /** The best suggestion, if the draft must be changed to follow it. */
  get missedMark(): Mark | undefined {
    const [best] = marksOf(this.#read());
    return best?.move === this.mark?.move ? undefined : best;
  }

  /** That suggestion, if this part must be put in or taken out for it. */
  markOfPart(plan: string, part: string): Mark | undefined {
    const mark = this.missedMark;
    const wanted = mark && this.#possible[mark.move];
    if (wanted && wanted.plan !== plan) return undefined;
    const isIn = this.builds.some((build) => build.plan === plan && build.parts.includes(part));
    return isIn === (wanted?.parts.includes(part) ?? false) ? undefined : mark;
  }

  /** Puts a part into a contraption, taking it from wherever it was, or takes it out again. */
  toggle(plan: string, part: string): void {
    const wanted = (other: string): string[] => {
      const parts = this.builds.find((build) => build.plan === other)?.parts ?? [];
      return other === plan && !parts.includes(part) ? [...parts, part] : parts.filter((each) => each !== part);
    };
    const builds = Object.entries(this.#possible).filter(
      ([, build]) => [...build.parts].sort().join() === [...wanted(build.plan)].sort().join(),
    );
    this.#edit(builds.map(([move]) => move));
  }

  suggest(): void {
    this.#edit(this.#read().scene.guide.building?.best ?? []);
  }

  toggleReady(): void {
    const { order, orderState, hasMoved, setOrder } = this.#read();
    if (hasMoved) return;
    if (order && orderState !== 'cancelling') return this.#edit(this.moves);
    setOrder({ moves: this.turn, repeat: false });
    this.clear();
  }

  clear(): void {
    this.#edited = null;
  }

  #edit(moves: string[]): void {
    if (this.isLocked) return;
    this.#edited = moves;
    this.#read().setDraft?.([...moves, 'done']);
  }
}
