/** A table being set up. What an option means is the game's business; this knows only its shape. */
import type { GameInfo, GameOption, NewTable } from '../../backend/types';
import { EASY_BOT } from '../../common/bots';
import { usualPlayerCount } from '../../common/catalogue';
import {
  corrections,
  freeValue,
  isSameByDefault,
  requiredBy,
  tableOptionsOf,
  tellOf,
  valuesFor,
  type Options,
} from '../../common/options';
import { deckOption } from '../../practice/own-deck';

/** `holder` is "me" (a person on this device), "open" or a bot. `picks` has a value for each per-seat option. */
export interface DraftSeat {
  holder: string;
  name: string;
  picks: Record<string, string>;
}

/** A position to begin at. It settles the options and the number of seats. */
export interface Start {
  setup: Record<string, unknown>;
  options: Record<string, unknown>;
  players: number;
  turn: number;
  /** What the position calls each seat's player, where it has a name. */
  names?: (string | undefined)[];
}

const isPerson = (holder: string): boolean => holder === 'me' || holder === 'open';

export class Draft {
  seats = $state<DraftSeat[]>([]);
  chosen = $state<Record<string, string>>({});
  /** An owner's deck, or nothing for the standard one. */
  deck = $state.raw<string[]>([]);
  /** The seat of whoever sets the table up. */
  mine = $state(0);
  /** Whether the other seats' hidden cards in the `start` are dealt afresh. */
  redeals = $state(false);
  shuffle = $state(false);
  /** It has no effect while there is a reason `whyNotRated`. */
  wantsRated = $state(false);
  turnSeconds = $state<number | null>(null);
  byDays = $state(false);
  /** The seats as they were before the bots left for a preset. */
  #withBots?: DraftSeat[];

  /**
   * `second` holds the second seat. If that is someone on this device, the table begins as the two of them.
   * `bot` gets the seats that are added, until another is chosen.
   */
  constructor(
    readonly game: GameInfo,
    myName: string,
    private readonly second = 'open',
    readonly start?: Start,
    private bot = EASY_BOT,
  ) {
    this.#addSeat('me', myName);
    this.#addSeat(second);
    if (start || second !== 'me') this.resize(start?.players ?? usualPlayerCount(game));
    this.sitAt(start?.turn ?? 0);
  }

  /** The options for the whole table that apply to this many players, apart from the deck. */
  get tableOptions(): GameOption[] {
    return tableOptionsOf(this.game, this.seats.length);
  }

  /** The options that each seat has its own value of. */
  get seatOptions(): GameOption[] {
    return this.#perSeat.filter((option) => !isSameByDefault(option));
  }

  /** The options that a seat may have as a handicap, unless a chosen rule leaves no room for one. */
  get handicaps(): GameOption[] {
    const settled = this.game.options.flatMap((option) => Object.keys(requiredBy(option, this.chosen)));
    return this.#perSeat.filter((option) => isSameByDefault(option) && !settled.includes(option.name));
  }

  /** All that is chosen, as a game takes it. */
  get options(): Options {
    return Object.fromEntries([
      ...this.tableOptions.map((option) => [option.name, this.valueOf(option)]),
      ...this.#perSeat.map(({ name }) => [name, this.seats.map(({ picks }) => picks[name])]),
      ...(this.deck.length ? [[deckOption(this.game)?.name, this.deck]] : []),
    ]);
  }

  /** The presets for this many seats, and those that the people could play without the bots. */
  get presets(): string[] {
    const counts = [this.seats.length, this.#people.length];
    return this.game.presets.flatMap(({ name }) => (counts.some((count) => this.#fits(name, count)) ? [name] : []));
  }

  get bots(): DraftSeat[] {
    return this.seats.filter(({ holder }) => !isPerson(holder));
  }

  get hasOpenSeat(): boolean {
    return this.seats.some(({ holder }) => holder === 'open');
  }

  /** The code of the error with which this table would be refused as a rated one, if any. */
  get whyNotRated(): string | undefined {
    const isUneven = ({ name, repeatable }: GameOption) => {
      const values = this.seats.map(({ picks }) => picks[name]);
      return values.some((value) => value !== values[0]) && repeatable.some((value) => values.includes(value));
    };
    if (this.seats.length < 2) return 'rated_alone';
    if (this.start) return 'rated_position';
    if (this.seats.filter(({ holder }) => holder === 'me').length > 1) return 'rated_one_device';
    if (this.deck.length) return 'rated_own_deck';
    return this.#perSeat.some(isUneven) ? 'rated_head_start' : undefined;
  }

  /** The preset that the options amount to, if any. */
  get preset(): string | undefined {
    const options = this.tableOptions.filter(({ solo_only }) => !solo_only);
    const matching = this.game.presets.find(
      (preset) =>
        this.#fits(preset.name, this.seats.length) &&
        options.every((option) => this.valueOf(option) === (preset.options[option.name] ?? option.values[0])),
    );
    return matching?.name;
  }

  /** The bots leave if it is a game for just as many as the people are, and come back with another preset. */
  usePreset(name: string): void {
    const seats = this.#withBots ?? this.seats;
    const fits = this.#fits(name, seats.length);
    if (fits) [this.seats, this.#withBots] = [seats, undefined];
    else if (!this.#withBots) [this.seats, this.#withBots] = [this.#people, seats];
    this.chosen = { ...this.#optionsOf(name) };
    for (const option of Object.keys(this.chosen)) this.#correct(option);
  }

  choose(option: GameOption, value: string): void {
    this.chosen[option.name] = value;
    this.#correct(option.name);
  }

  /** Chooses these options, as `options` gave them. */
  restore(options: Options): void {
    for (const [name, value] of Object.entries(options)) {
      if (!Array.isArray(value)) this.chosen[name] = String(value);
      else this.seats.forEach(({ picks }, seat) => (picks[name] = value[seat] ?? picks[name]));
    }
  }

  valueOf(option: GameOption): string {
    return this.chosen[option.name] ?? option.values[0] ?? '';
  }

  resize(count: number): void {
    this.#withBots = undefined;
    this.seats.splice(count);
    while (this.seats.length < count) this.#addSeat(this.second === 'me' ? 'me' : this.bot);
    this.#correct();
  }

  give(seats: DraftSeat[], holder: string): void {
    for (const seat of seats) seat.holder = holder;
    if (!isPerson(holder)) this.bot = holder;
  }

  /** Changes places with whoever has that seat. */
  sitAt(index: number): void {
    const [me, other] = [this.seats[this.mine], this.seats[index]];
    if (me && other) [this.seats[this.mine], this.seats[index], this.mine] = [other, me, index];
  }

  /** Gives a seat a value. A seat that had it, where it can't be shared, gets this seat's old one. */
  pick(seat: DraftSeat, option: GameOption, value: string): void {
    const other = this.seats.find(({ picks }) => picks[option.name] === value);
    if (other && !option.repeatable.includes(value)) other.picks[option.name] = seat.picks[option.name] ?? value;
    seat.picks[option.name] = value;
  }

  toTable(): NewTable {
    const { start, mine } = this;
    const redeal = [...this.seats.keys()].filter((seat) => this.redeals && seat !== mine);
    return {
      game: this.game.id,
      seats: this.seats.map(({ holder }) => holder),
      names: this.seats.map(({ holder, name }, seat) => (holder === 'me' && seat !== mine ? name : null)),
      options: this.options,
      shuffle: this.shuffle,
      turn_seconds: this.turnSeconds,
      by_days: this.byDays,
      ...(this.wantsRated && !this.whyNotRated && { rated: true }),
      ...(start && { options: start.options, setup: start.setup, redeal }),
    };
  }

  get #perSeat(): GameOption[] {
    return this.start ? [] : this.game.options.filter(({ per_seat }) => per_seat);
  }

  get #people(): DraftSeat[] {
    return this.seats.filter(({ holder }) => isPerson(holder));
  }

  #optionsOf(preset: string): Record<string, string> {
    return this.game.presets.find(({ name }) => name === preset)?.options ?? {};
  }

  #fits(preset: string, players: number): boolean {
    const options = this.#optionsOf(preset);
    return this.game.options.every((option) => {
      const value = options[option.name];
      return value === undefined || valuesFor(option, players).includes(value);
    });
  }

  #correct(latest?: string): void {
    const changes = corrections(this.game, this.seats.length, { ...this.options, ...this.chosen }, latest);
    this.restore(changes);
    tellOf(this.game, changes);
  }

  #addSeat(holder: string, name = ''): void {
    const taken = (option: GameOption) => this.seats.map(({ picks }) => picks[option.name]);
    this.seats.push({
      holder,
      name,
      picks: Object.fromEntries(this.#perSeat.map((option) => [option.name, freeValue(option, taken(option))])),
    });
  }
}
