/** A game that is kept beside a real table: its entries, how far they fit together, and their storage. */
import { t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { backend } from '../../backend/backend';
import { Refused } from '../../backend/errors';
import type { KeptEntry, KeptGame } from '../../backend/types';
import { loadRealGame, saveRealGame } from '../../common/real-games';
import { recordHeader } from '../../practice/record-header';

/** What was entered. This is a stored format. An entry that no longer fits stays, with all that follow it. */
export interface Entered {
  names: string[];
  options: Record<string, unknown>;
  /** As `2026-03-01`. */
  date: string;
  entries: KeptEntry[];
  /** Whether the table stopped before the game's end. */
  isStopped?: boolean;
}

export const SCREEN = 'keeper';

function keptGame(game: string, { names, options, date, entries }: Entered): Promise<KeptGame> {
  return backend.study.keptGame(`Date: ${date}\n${recordHeader(game, names, options)}`, entries);
}

/** What the die did in these events, without the amounts, which follow from any change of an earlier move. */
function effectOfRolls(events: object[]): string {
  const rolls = events.filter((event) => 'roll' in event);
  return JSON.stringify(rolls, ['type', 'square', 'place']);
}

export class KeeperState {
  entered: Entered;
  kept: KeptGame;
  /** The earlier entry that is being changed, and the game just before it. */
  amending = $state.raw<{ index: number; before: KeptGame }>();
  /** Whether all that was entered will outlast the tab. */
  isSaved = $state(true);
  /** While a change is on its way, no other is taken. */
  isBusy = $state(false);
  /** What each Undo goes back to, the next last. */
  #earlier = $state.raw<Entered[]>([]);
  /** What this tab last saw in storage, as JSON. */
  #stored: string | undefined;
  /** What each entry's roll did when this tab first saw it fit. */
  readonly #firstEffects = new WeakMap<KeptEntry, string>();

  static async begin(game: string, id: string, entered: Entered): Promise<KeeperState> {
    const state = new KeeperState(game, id, entered, await keptGame(game, entered));
    await state.#save();
    return state;
  }

  static async open(id: string): Promise<KeeperState | undefined> {
    const stored = await loadRealGame<Entered>(id);
    if (stored?.screen !== SCREEN) return undefined;
    const state = new KeeperState(stored.game, id, stored.data, await keptGame(stored.game, stored.data));
    state.#stored = JSON.stringify(stored.data);
    return state;
  }

  private constructor(
    readonly game: string,
    readonly id: string,
    entered: Entered,
    kept: KeptGame,
  ) {
    this.entered = $state.raw(entered);
    this.kept = $state.raw(kept);
    this.#noteEffects();
  }

  /** The game at the place where the next entry goes. */
  get shown(): KeptGame {
    return this.amending?.before ?? this.kept;
  }

  /** The entries from the first that doesn't fit. */
  get waiting(): KeptEntry[] {
    return this.entered.entries.slice(this.kept.events.length);
  }

  /** The entry at the place that is shown: one that is being changed, or that no longer fits. */
  get current(): KeptEntry | undefined {
    return this.entered.entries[this.shown.events.length];
  }

  /** The indexes of the entries that still fit after an earlier change, but whose roll now does something else. */
  get altered(): number[] {
    return this.#effects().flatMap(([entry, effect], index) => (this.#firstEffects.get(entry) === effect ? [] : index));
  }

  /** Null while the game goes on, or an entry waits. */
  get places(): number[] | null {
    if (this.waiting.length) return null;
    return this.entered.isStopped ? this.kept.standings : this.kept.places;
  }

  get canUndo(): boolean {
    const { entries, isStopped } = this.entered;
    return this.#earlier.length > 0 || (!this.waiting.length && (entries.length > 0 || Boolean(isStopped)));
  }

  /** Enters a move of the player to move. It takes the place of that player's own entry there, but of no other's. */
  play(moves: string[]): Promise<boolean> {
    const seat = this.shown.turn;
    return this.#put({ seat, moves }, Boolean(this.amending) || this.current?.seat === seat);
  }

  /** Sets the position right. It takes the place of a correction there, but of no move. */
  correct(setup: object, names: string[]): Promise<boolean> {
    return this.#put({ seat: null, moves: [`set ${JSON.stringify(setup)}`] }, this.current?.seat === null, names);
  }

  rename(names: string[]): Promise<boolean> {
    return this.#change({ ...this.entered, names });
  }

  /** Deletes the `current` entry and, with a count, those after it. */
  delete(count = 1): Promise<boolean> {
    return this.#change({ ...this.entered, entries: this.#spliced(count) });
  }

  stop(): Promise<boolean> {
    return this.#change({ ...this.entered, isStopped: true });
  }

  /** Takes back the last change. Once this tab knows of none, that is the last entry. */
  undo(): Promise<boolean> {
    const { entered } = this;
    const shorter = entered.isStopped ? { isStopped: false } : { entries: entered.entries.slice(0, -1) };
    return this.#change(this.#earlier.at(-1) ?? { ...entered, ...shorter }, this.#earlier.slice(0, -1));
  }

  /** Shows the game before one of the entries that fit, to change that entry. */
  async amend(index: number): Promise<void> {
    const { entered } = this;
    const before = await keptGame(this.game, { ...entered, entries: entered.entries.slice(0, index) });
    if (entered === this.entered) this.amending = { index, before };
  }

  /** Takes over what another tab has stored since. Resolves to whether there was anything. */
  async refresh(): Promise<boolean> {
    const known = this.#stored;
    const stored = (await loadRealGame<Entered>(this.id))?.data;
    if (!stored || JSON.stringify(stored) === known) return false;
    const kept = await keptGame(this.game, stored);
    // This tab has saved, or taken it over, meanwhile.
    if (known !== this.#stored) return true;
    // What couldn't be saved here is one Undo away.
    this.#show(stored, kept, this.isSaved ? [] : [this.entered]);
    [this.#stored, this.isSaved] = [JSON.stringify(stored), true];
    return true;
  }

  #spliced(count: number, ...added: KeptEntry[]): KeptEntry[] {
    const [{ entries }, at] = [this.entered, this.shown.events.length];
    return [...entries.slice(0, at), ...added, ...entries.slice(at + count)];
  }

  #put(entry: KeptEntry, replaces: boolean, names = this.entered.names): Promise<boolean> {
    const entered = { ...this.entered, names, entries: this.#spliced(Number(replaces), entry) };
    return this.#change(entered, undefined, this.shown.events.length + 1);
  }

  /** Resolves to whether the change was made. It is refused unless at least `mustFit` entries then fit. */
  async #change(entered: Entered, earlier = [...this.#earlier, this.entered], mustFit = 0): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    try {
      const before = this.entered;
      const kept = await keptGame(this.game, entered);
      if (kept.misfit && kept.events.length < mustFit) throw new Refused(kept.misfit);
      if ((await this.refresh()) || before !== this.entered) {
        toast(t('keeper.other_tab'));
        return false;
      }
      this.#show(entered, kept, earlier);
      await this.#save();
      return true;
    } finally {
      this.isBusy = false;
    }
  }

  #show(entered: Entered, kept: KeptGame, earlier: Entered[]): void {
    [this.entered, this.kept, this.#earlier, this.amending] = [entered, kept, earlier, undefined];
    this.#noteEffects();
  }

  /** Each entry that fits, with what its roll does. */
  #effects(): [KeptEntry, string][] {
    const { events } = this.kept;
    return this.entered.entries.slice(0, events.length).map((entry, at) => [entry, effectOfRolls(events[at] ?? [])]);
  }

  #noteEffects(): void {
    for (const [entry, effect] of this.#effects())
      if (!this.#firstEffects.has(entry)) this.#firstEffects.set(entry, effect);
  }

  async #save(): Promise<void> {
    const { id, game, entered, places } = this;
    const winners = places && [...places.keys()].filter((seat) => places[seat] === 1);
    this.isSaved = await saveRealGame({ id, game, screen: SCREEN, names: entered.names, winners, data: entered });
    // A failed save may have left the older game, or have kept this one in memory.
    this.#stored = JSON.stringify(this.isSaved ? entered : (await loadRealGame(id))?.data);
  }
}
