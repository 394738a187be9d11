/** What the player has chosen so far, on the way from a tap to a move. */
import { announce } from '$kit/notices.svelte';
import { sound } from '$kit/sound';
import type { BoardMove } from '../../contract';
import { marksOf, type Mark } from '../../suggestions';
import { myPlayer, tinkererOf, unknownOf } from '../pieces';
import type { Details, Props } from '../shapes';
import { cardName, cellText, say, joinText } from '../text';
import {
  autoPassOffer,
  passByDaysOffer,
  passOffer,
  placementOffer,
  purchaseOffer,
  rejoinOffer,
  scrapOffer,
} from './offers';
import type { Choice, Offer, Option } from './offers';

export const AUTO_END = 'gearworks.page.auto_end';
const CARDS_A_SCRAP = 2;
const AUTO_PASS = { moves: ['pass'], repeat: true };

/** How the chosen card could go on a cell. */
export type Fit = Pick<Details, 'cost' | 'ability'> & { clicks: boolean; sparkLost: boolean };

export class Turn {
  readonly #read: () => Props;
  #chosen = $state.raw<string[]>([]);
  scrapping = $state(false);
  /** Which kind of unknown card the player is about to name. */
  naming = $state<'card' | 'plan' | null>(null);
  offer = $state.raw<Offer | null>(null);
  /** An explanation, shown until the next tap or move. */
  note = $state('');
  /** Whether moves are on their way. */
  busy = $state(false);

  constructor(read: () => Props) {
    this.#read = read;
  }

  get #props(): Props {
    return this.#read();
  }

  get canAct(): boolean {
    return this.#props.canAct && !this.#props.handHidden && !this.busy;
  }

  get #hand(): string[] {
    return myPlayer(this.#props.scene)?.hand ?? [];
  }

  /** How many of the player's cards the analysis board doesn't know. */
  get unknown(): { card: number; plan: number } {
    const me = myPlayer(this.#props.scene);
    return me && this.#props.scene.guide.unknown ? unknownOf(me) : { card: 0, plan: 0 };
  }

  get chosen(): string[] {
    return this.#chosen.filter((card) => this.#hand.includes(card));
  }

  /** How many cards the hand is over its limit. */
  get excess(): number {
    return Math.max(this.#hand.length + this.unknown.card - this.#props.scene.reference.hand_limit, 0);
  }

  /** The card that is chosen for placing. */
  get card(): string | undefined {
    return this.scrapping || this.#props.scene.view.phase !== 'play' ? undefined : this.chosen[0];
  }

  /** What to play if the time runs out: the ticked discards, or the move that waits to be confirmed. */
  get draft(): string[] | undefined {
    if (this.busy) return undefined;
    if (this.excess) return this.chosen.map((card) => `drop ${card}`);
    if (!this.canAct) return undefined;
    const { offer } = this;
    const [first, ...others] = offer?.choices ?? [];
    if (first && offer?.preview) return [...first.moves, 'end'];
    const chosen = first && !others.length ? first.moves : [];
    return this.#props.scene.view.placed ? [...chosen, 'end'] : chosen;
  }

  /** The legal moves that pass a test, cheapest first. */
  options(test: (details: Details) => boolean): Option[] {
    return Object.entries(this.#props.details)
      .filter(([, details]) => test(details))
      .sort(([, a], [, b]) => a.cost - b.cost);
  }

  /** The best of the suggested moves that pass a test. No placement is marked while a tap on its card would scrap it. */
  mark(test: (details: Details) => boolean): Mark<Details> | undefined {
    return marksOf(this.#props).find(({ details }) => test(details) && !(this.scrapping && details.cell));
  }

  /** The best suggestion, if scrapping must be given up to follow it. */
  get markOfWayBack(): Mark<Details> | undefined {
    const [best] = marksOf(this.#props);
    return this.scrapping && best?.details.cell ? best : undefined;
  }

  /** A cell is marked only while tapping it would not place another card than the suggested one. */
  markOfCell(cell: string): Mark<Details> | undefined {
    return this.mark((move) => move.cell === cell && (!this.card || move.card === this.card));
  }

  /** The cells for a card: its legal placements or, for a player who can't place now, where it would fit. */
  fits(card: string | undefined): Partial<Record<string, Fit>> {
    const { scene, details } = this.#props;
    if (!card) return {};
    if (!details.pass || myPlayer(scene)?.out) {
      const cells = Object.entries(scene.guide.fits?.[card] ?? {});
      return Object.fromEntries(cells.map(([cell, clicks = false]) => [cell, { cost: 0, clicks, sparkLost: false }]));
    }
    const fits: Partial<Record<string, Fit>> = {};
    for (const [, { cell, cost, ability, click_reason, sparks_lost }] of this.options((move) => move.card === card)) {
      if (cell) fits[cell] ??= { cost, ability, clicks: !!click_reason, sparkLost: !!sparks_lost };
    }
    return fits;
  }

  /** The game has moved on. A card chosen while waiting stays chosen. */
  resetForNewScene(): void {
    if (this.scrapping || (!this.excess && this.#props.scene.view.phase !== 'play')) this.#chosen = [];
    this.scrapping = false;
    this.naming = null;
    this.offer = null;
    this.note = '';
  }

  clear(): void {
    this.#chosen = [];
    this.resetForNewScene();
  }

  /** Ticks the discards that the table has as a draft, as it has after a reload. */
  chooseDraft(): void {
    if (this.excess) this.#chosen = this.#hand.filter((card) => this.#props.draft?.includes(`drop ${card}`));
  }

  /** Goes back one step: from a placement that waits to be confirmed to its card, and otherwise to nothing. */
  cancel(): void {
    if (this.offer?.preview) this.resetForNewScene();
    else this.clear();
  }

  tell(text: string): void {
    this.offer = null;
    this.note = text;
    announce(text);
  }

  chooseCard(card: string): void {
    const most = this.excess || (this.scrapping ? CARDS_A_SCRAP : 1);
    const others = this.chosen.filter((other) => other !== card);
    this.#chosen = this.chosen.includes(card) ? others : [...others, card].slice(-most);
    this.offer = null;
    this.note = '';
    sound('tap');
    if (this.scrapping) this.#offerScrap();
    else if (this.card) announce(this.#whereItFits(this.card));
  }

  askFor(kind: 'card' | 'plan'): void {
    if (this.canAct) this.naming = kind;
  }

  /** Says which card an unknown one is. A gear card is then chosen, as it was most likely named to be played. */
  async name(piece: string): Promise<void> {
    const { naming } = this;
    if (this.canAct && (await this.#props.play(`holds ${piece}`)) && naming === 'card') this.chooseCard(piece);
  }

  chooseCell(cell: string): void {
    const { scene, warnings } = this.#props;
    const { card, offer } = this;
    if (!card) return this.tell(this.#whatFits(cell));
    if (offer?.preview?.cell === cell) return offer.choices.length === 1 ? this.accept(offer.choices[0]) : undefined;
    const [first, ...others] = this.options((move) => move.card === card && move.cell === cell);
    if (first) return this.#propose(placementOffer([first, ...others], warnings));
    // The server is asked about the cheapest way, so that its reason holds for every way.
    const cheap = scene.me !== null && tinkererOf(scene, scene.me) === 'fitter' && !myPlayer(scene)?.ability_used;
    void this.#explain(
      scene.view.grid[cell] ? `cover ${card} ${cell}${cheap ? ' cheap' : ''}` : `play ${card} ${cell}`,
    );
  }

  pass(): void {
    const { scene, details, warnings, isByDays } = this.#props;
    const me = myPlayer(scene);
    if (!details.pass || !me) return void this.#explain('pass');
    const warnsOfSparks = warnings && !me.out && me.sparks > 0;
    const offer =
      isByDays && !me.out && !details.pass.ends_round
        ? passByDaysOffer(details.pass, warnsOfSparks)
        : passOffer(details.pass, me.out, warnsOfSparks);
    this.#chosen = [];
    // A player who stays out can still rejoin at their next turn, so this needs no second tap.
    if (me.out && !details.pass.ends_round && !offer.alwaysAsks) void this.send(['pass']);
    else this.#propose(offer);
  }

  /** In the last round it first offers to scrap for points, which only the player to move can do. */
  toggleAutoPass(): void {
    const { order, orderState, setOrder, details } = this.#props;
    if (order && orderState !== 'cancelling') return setOrder(null);
    const scraps = details.pass?.scraps_for_points;
    if (scraps?.length && !order) this.#propose(autoPassOffer(scraps));
    else if (!scraps && !order && this.#mayScrapForPoints) this.tell(say('standing.in_turn'));
    else setOrder(AUTO_PASS);
  }

  get #mayScrapForPoints(): boolean {
    const { scene } = this.#props;
    const hasRoom = myPlayer(scene)?.sparks !== scene.reference.most_sparks;
    return scene.view.round === scene.reference.rounds && this.#hand.length >= CARDS_A_SCRAP && hasRoom;
  }

  buy(buys: 'card' | 'plan'): void {
    const options = this.options((move) => move.buys === buys);
    if (options.length) this.#propose(purchaseOffer(buys, options));
    else void this.#explain(`buy ${buys}`);
  }

  rejoin(): void {
    const { rejoin } = this.#props.details;
    if (rejoin) this.#propose(rejoinOffer(rejoin));
    else void this.#explain('rejoin');
  }

  toggleScrapping(): void {
    if (this.scrapping) return this.cancel();
    if (this.#hand.length < CARDS_A_SCRAP) return this.tell(say(this.unknown.card ? 'unknown.scrap' : 'scrap.too_few'));
    if (!this.canAct) return this.tell(say('wait'));
    this.scrapping = true;
    this.tell(say('scrap.choose'));
  }

  drop(): void {
    void this.send(this.chosen.map((card) => `drop ${card}`));
  }

  accept(choice: Choice | undefined): void {
    if (choice)
      void this.send(choice.moves).then((isMade) => isMade && choice.autoPass && this.#props.setOrder(AUTO_PASS));
  }

  /**
   * Makes moves one after another, and stops at the first that the table no longer waits for from this seat.
   * Resolves to whether all were made.
   *
   * The turn ends by itself only here, after a placement made by this very tap: so never after an undo, or a move from
   * another tab. After a click it stays open, as the spark can be spent at once.
   */
  async send(notations: string[]): Promise<boolean> {
    if (!this.canAct) return false;
    const { scene, details, switches } = this.#props;
    const isDue = (move: string): boolean =>
      this.#props.canAct && this.#props.scene.me === scene.me && move in this.#props.details;
    const placement = notations.map((move) => details[move]).find((each) => each?.cell);
    const gainsSpark = placement?.click_reason && !placement.sparks_lost;
    const moves: BoardMove[] = notations.map((move) => ({ move }));
    if (placement && !gainsSpark && switches[AUTO_END]) moves.push({ move: 'end', automatic: true });
    this.offer = null;
    this.busy = true;
    try {
      for (const [index, { move, automatic }] of moves.entries()) {
        if (!isDue(move)) return false;
        if (await this.#props.play(move, { automatic, next: moves.slice(index + 1) })) continue;
        // Otherwise a refused scrap would make the next tap on a card a part of another.
        this.resetForNewScene();
        return false;
      }
      return true;
    } finally {
      this.busy = false;
    }
  }

  #propose(offer: Offer): void {
    if (!this.canAct) return;
    if (!offer.alwaysAsks && !this.#props.confirm) return this.accept(offer.choices[0]);
    this.note = '';
    this.offer = offer;
  }

  #offerScrap(): void {
    const [option] = this.options(({ cards }) => cards?.every((card) => this.chosen.includes(card)) ?? false);
    if (option) this.#propose(scrapOffer(option));
  }

  async #explain(move: string): Promise<void> {
    const { card } = this;
    const { log } = this.#props.scene;
    const reason = await this.#props.whyNot(move);
    if (this.offer || card !== this.card || log.length !== this.#props.scene.log.length) return;
    sound('refuse');
    this.tell(reason);
  }

  #whereItFits(card: string): string {
    const fits = Object.entries(this.fits(card));
    const list = (key: string, test: (fit: Fit) => boolean): string | false => {
      const cells = fits.filter(([, fit]) => fit && test(fit)).map(([cell]) => cell);
      return cells.length > 0 && say(key, { cells });
    };
    return joinText(
      `${cardName(card)}.`,
      list('fits.plain', (fit) => !fit.cost && !fit.ability) || say('fits.nowhere'),
      list('fits.clicks', (fit) => fit.clicks),
      list('fits.ability', (fit) => !fit.cost && !!fit.ability),
      list('fits.cover', (fit) => fit.cost > 0),
    );
  }

  #whatFits(cell: string): string {
    const { scene, handHidden } = this.#props;
    const cards = handHidden ? [] : this.#hand.filter((card) => scene.guide.fits?.[card]?.[cell] !== undefined);
    return joinText(cellText(scene, cell), cards.length > 0 && say('fits.cards', { cards }));
  }
}
