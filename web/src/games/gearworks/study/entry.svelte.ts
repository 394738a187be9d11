/** Entering a position by tapping: which slot the keypad fills, and which one it goes on to. */
import { partsOf, printedNumber, UNKNOWN } from '../pieces';
import type { Controller, GearworksScene } from '../shapes';
import { fitted, type Setup } from './setup';

export type Kind = 'card' | 'plan' | 'build' | 'part';

export const KINDS = {
  discards: 'card',
  covered: 'card',
  hand: 'card',
  plans: 'plan',
  built: 'build',
  loose: 'part',
  parts: 'part',
} satisfies Record<string, Kind>;

/** One of the table's lists, or with `seat` one of a player's. A build is listed as its contraption and its parts. */
export interface List {
  name: keyof typeof KINDS;
  seat?: number;
}

export type Slot = { cell: string } | { line: string } | (List & { index: number });

/** The moments that can be chosen. Any other is kept only as the board had it. */
export type Moment = 'play' | 'placed' | 'build' | 'drop';

export const mayBeUnknown = ({ name }: List): boolean => ['hand', 'plans', 'covered'].includes(name);

export class Entry {
  slot = $state.raw<Slot>();
  readonly #read: () => { setup: Setup; scene: GearworksScene };

  constructor(read: () => { setup: Setup; scene: GearworksScene }) {
    this.#read = read;
  }

  get #setup(): Setup {
    return this.#read().setup;
  }

  get scene(): GearworksScene {
    return this.#read().scene;
  }

  /** The set-up as this game has it. */
  readonly shown: Setup = $derived.by(() => fitted(this.#setup, this.scene));

  isAt(slot: Slot): boolean {
    const fields = (each: Slot | undefined): string => String(Object.entries(each ?? {}).sort());
    return fields(slot) === fields(this.slot);
  }

  values({ name, seat = 0 }: List): string[] {
    if (name === 'discards' || name === 'covered') return this.#setup[name];
    const player = this.#setup.players[seat];
    if (name === 'built') return player?.built.map(({ plan, parts }) => [plan, ...parts].join(' ')) ?? [];
    if (name === 'parts')
      return player?.parts ?? this.scene.guide.lines.filter((line) => this.shown.control[line] === seat);
    return player?.[name] ?? [];
  }

  #setValues({ name, seat = 0 }: List, values: string[]): void {
    const player = this.#setup.players[seat];
    if (name === 'discards' || name === 'covered') this.#setup[name] = values;
    else if (player && name !== 'built') player[name] = values;
    else if (player)
      player.built = values.map((text) => text.split(' ')).map(([plan = '', ...parts]) => ({ plan, parts }));
  }

  /** What the chosen slot holds. */
  get value(): string | undefined {
    const { slot, shown } = this;
    if (!slot) return undefined;
    if ('cell' in slot) return shown.grid[slot.cell]?.card;
    return 'line' in slot ? shown.control[slot.line]?.toString() : this.values(slot)[slot.index];
  }

  /** Fills the chosen slot. In a list the keypad goes on to the next unknown card, or else to the end. */
  put(piece: string): void {
    const { slot } = this;
    if (!slot || 'line' in slot) return;
    if ('cell' in slot) return void (this.#setup.grid[slot.cell] = { card: piece, number: printedNumber(piece) });
    const isNewBuild = slot.name === 'built' && !piece.includes(' ');
    const values = [...this.values(slot)];
    values.splice(slot.index, 1, isNewBuild ? [piece, ...partsOf(piece)].join(' ') : piece);
    this.#setValues(slot, values);
    // A build may yet lose one of its parts.
    if (isNewBuild) return;
    const unknown = values.indexOf(UNKNOWN, slot.index + 1);
    this.slot = { ...slot, index: unknown < 0 ? values.length : unknown };
  }

  remove(): void {
    const { slot } = this;
    if (slot && 'cell' in slot) this.#setup.grid[slot.cell] = undefined;
    if (slot && 'index' in slot) this.#removeAt(slot, slot.index);
  }

  #removeAt(list: List, index: number): void {
    const rest = this.values(list).filter((_, at) => at !== index);
    this.#setValues(list, rest);
  }

  /** One more is an unknown card. One fewer takes an unknown card before any that was entered. */
  count(list: List, count: number): void {
    const values = this.values(list);
    this.slot = undefined;
    if (count > values.length) this.#setValues(list, [...values, UNKNOWN]);
    else this.#removeAt(list, values.includes(UNKNOWN) ? values.lastIndexOf(UNKNOWN) : count);
  }

  /** Gives the chosen line to a player or to nobody, and goes on to the next line. */
  control(who: Controller | undefined): void {
    const { slot } = this;
    if (!slot || !('line' in slot)) return;
    this.#setup.control[slot.line] = who;
    this.#forgetParts();
    const { lines } = this.scene.guide;
    const line = lines[lines.indexOf(slot.line) + 1];
    this.slot = line ? { line } : undefined;
  }

  /** Makes the chosen cell's card count as this number, or again as its own. */
  grind(number: number): void {
    const placed = this.slot && 'cell' in this.slot && this.#setup.grid[this.slot.cell];
    if (placed) placed.number = placed.number === number ? printedNumber(placed.card) : number;
  }

  get moment(): string {
    const { phase, placed } = this.#setup;
    return phase === 'play' && placed ? 'placed' : phase;
  }

  chooseMoment(moment: Moment): void {
    const placed = moment === 'placed';
    Object.assign(this.#setup, { phase: placed ? 'play' : moment, placed, step: 0, parts_won: undefined });
    this.#forgetParts();
    this.slot = undefined;
  }

  chooseSeat(role: 'turn' | 'first', seat: number): void {
    this.#setup[role] = seat;
    this.#forgetParts();
    this.slot = undefined;
  }

  /** The parts to build with follow again from the lines. */
  #forgetParts(): void {
    for (const player of this.#setup.players) player.parts = undefined;
  }
}
