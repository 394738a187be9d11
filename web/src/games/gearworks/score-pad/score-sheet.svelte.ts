/** What is on a score pad: the rounds that the backend has accepted, and what is being entered. */
import type { PadFault, ScorePadProps } from '../../contract';
import type { Gearworks, PadEntry } from '../shapes';

/** Its sparks have no default, as a forgotten count would pass for a true one. */
export type DraftEntry = Omit<PadEntry, 'sparks'> & { sparks?: number };

/** This is a stored format. Each round has an entry for each seat. */
export interface Entries {
  rounds: PadEntry[][];
  next: DraftEntry[];
  /** An earlier round, from 0, while it is being corrected. */
  correction?: { round: number; entries: DraftEntry[] };
}

export type Props = ScorePadProps<Gearworks, Entries>;

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const isWhole = (entry: DraftEntry): entry is PadEntry => entry.sparks !== undefined;

export class ScoreSheet {
  readonly #read: () => Props;
  entries = $state<Entries>({ rounds: [], next: [] });
  answer = $state.raw<Gearworks['answer']>();
  fault = $state.raw<PadFault>();
  isBusy = $state(false);

  constructor(read: () => Props) {
    this.#read = read;
    this.entries = copyOf(read().entries ?? { rounds: [], next: this.#blank() });
  }

  /** The round in the form, from 0. */
  get round(): number {
    return this.entries.correction?.round ?? this.entries.rounds.length;
  }

  get draft(): DraftEntry[] {
    return this.entries.correction?.entries ?? this.entries.next;
  }

  /** The first seat whose sparks are still to be entered, or -1. */
  get seatWithoutSparks(): number {
    return this.draft.findIndex((entry) => !isWhole(entry));
  }

  holderOf(part: string): number {
    return this.draft.findIndex(({ parts }) => parts.includes(part));
  }

  /** Gives a part to this seat and to no other, or takes it away again. */
  togglePart(seat: number, part: string): void {
    const gets = this.holderOf(part) !== seat;
    for (const entry of this.draft) entry.parts = entry.parts.filter((each) => each !== part);
    if (gets) this.draft[seat]?.parts.push(part);
    this.#changed();
  }

  setCount(seat: number, name: 'whole' | 'half' | 'sparks', count: number): void {
    const entry = this.draft[seat];
    if (entry) entry[name] = count;
    this.#changed();
  }

  /** Without a round, the correction is dropped. */
  correct(round?: number): void {
    this.entries.correction =
      round === undefined ? undefined : { round, entries: copyOf(this.entries.rounds[round] ?? []) };
    this.#changed();
  }

  async open(): Promise<void> {
    await this.#calculate(this.entries.rounds);
  }

  /** Resolves to whether the round in the form was accepted. */
  async submit(): Promise<boolean> {
    const { entries, draft, round } = this;
    if (this.isBusy || !draft.every(isWhole)) return false;
    const rounds = copyOf(entries.rounds);
    rounds[round] = copyOf(draft);
    const next = entries.correction ? entries.next : this.#blank();
    if (!(await this.#calculate(rounds))) return false;
    this.entries = { rounds, next };
    this.#changed();
    return true;
  }

  async #calculate(rounds: PadEntry[][]): Promise<boolean> {
    const { calculate, names } = this.#read();
    [this.isBusy, this.fault] = [true, undefined];
    const result = await calculate({ players: names.length, rounds: copyOf(rounds).map((players) => ({ players })) });
    this.isBusy = false;
    if ('fault' in result) this.fault = result;
    else this.answer = result;
    return !this.fault;
  }

  #changed(): void {
    this.fault = undefined;
    const places = this.answer?.is_over ? this.answer.standings : undefined;
    const winners = places && [...places.keys()].filter((seat) => places[seat] === 1);
    this.#read().onchange(copyOf(this.entries), winners ?? null);
  }

  #blank(): DraftEntry[] {
    return this.#read().names.map(() => ({ parts: [], whole: 0, half: 0 }));
  }
}
