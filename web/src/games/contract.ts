/**
 * What a game's folder gives the page, so that nothing else needs to know the game.
 *
 * - `index.ts` default-exports a `Game`, and loads with the table.
 * - `study.ts` default-exports a `Study`, and loads with the tutorial and the analysis board.
 * - `rulebook/index.ts` default-exports a `Rulebook` (rulebook.ts), and loads with its messages, `ID.book.json`.
 * - `tools.ts`, if it has one, default-exports its `Tool`s, which "At a real table" lists.
 * - `score-pad.ts`, if it has one, default-exports a `ScorePad`. Its messages are `ID.score.json`.
 * - `deck.ts`, if an option is a deck, default-exports its `Deck`. Its messages are `ID.deck.json`.
 * - `keeper.ts`, if it has one, default-exports a `Keeper`. Its messages are `ID.keeper.json`.
 * - `Cover.svelte` is its illustration: one decorative SVG, 16:9, that fills its box. It loads on the home page.
 * - Its messages are `ID.json`, `ID.page.json` and `ID.study.json`. Home and set-up read `ID.story`, `ID.designer`,
 *   `ID.option.NAME`, `ID.option.NAME.VALUE`, `ID.preset.NAME`, and `….hint` after each value and preset. An option may
 *   have one too. A handicap, which is the same for every seat by default, has `….offer` and `….hint`, and none for its
 *   values. A player's first game shows `ID.goal`, or `ID.option.NAME.VALUE.goal` where a value changes it.
 */
import type { IconName } from '$kit/icons';
import type { Shortcut } from '$kit/keys';
import type { Component } from 'svelte';

/** Something that happened. Its message is `ID.event.TYPE`; `seat` and `other` are shown as names. */
export interface GameEvent {
  type: string;
}

/** The JSON that the game's Python half sends. A game narrows each member. */
export interface Shapes {
  view: unknown;
  guide: unknown;
  details: unknown;
  reference: unknown;
  event: GameEvent;
  /** What a game's calculator takes and gives, if it has one. */
  question?: object;
  answer?: object;
}

export interface Seat {
  /** Ready to show: a bot's friendly name, or a person's, with a number if two share it. */
  name: string;
  isBot: boolean;
  /** The level of the bot that plays it, and its face, for `BotMark`. */
  level?: string | null;
  face?: string;
  /** Played from this device. */
  isMine: boolean;
  /** A person who isn't connected to a live game. */
  isAway: boolean;
}

/** One moment of a game, as one seat or a spectator sees it. */
export interface Scene<S extends Shapes = Shapes> {
  view: S['view'];
  guide: S['guide'];
  reference: S['reference'];
  seats: Seat[];
  /** Whose view this is; null for a spectator's. */
  me: number | null;
  turn: number | null;
  /** Null until the game is over. */
  places: number[] | null;
  /** Every event up to this moment. It gets shorter after an undo, or a step back in a replay. */
  log: S['event'][];
}

/** Moves that the server makes for a seat when its turn comes. An order lapses when the game's stage changes. */
export interface Order {
  moves: string[];
  /** Make them at every turn, not just the next. */
  repeat: boolean;
}

/** A move to make. One that the board makes by itself is `automatic`, so that an undo goes back past it. */
export interface BoardMove {
  move: string;
  automatic?: boolean;
}

/** A move to mark on the board. */
export interface Suggestion<S extends Shapes = Shapes> {
  move: string;
  /** By default the first is the best, and the others are good. One that was played is marked as a regret. */
  tone?: 'best' | 'good' | 'played';
  /** Needed if the move isn't among the board's `details`. */
  details?: S['details'];
}

export interface BoardProps<S extends Shapes = Shapes> {
  scene: Scene<S>;
  /** What led to this scene, to animate: a new array with each scene, and empty after a load, an undo or a jump. */
  events: S['event'][];
  /** Multiply each animation's length by this. It is 0 with reduced motion. */
  pace: number;
  /** In a replay, `scene.view` may have every hand open. A television is a spectator seen from across a room. */
  mode: 'play' | 'spectate' | 'television' | 'replay';
  /** The viewer steps back and forth through the game, as in a replay, even though they may also play. */
  isStepped?: boolean;
  /** Empty unless `scene.me` is to move. */
  legalMoves: string[];
  details: Record<string, S['details']>;
  /** Whether `play` would be sent: my turn, the newest scene, no move on its way. */
  canAct: boolean;
  /**
   * Resolves once the scene after the move is shown (true), or the page has said why it was refused (false).
   * The board plays the `next` moves itself. It names them so that they are still made if the page is reloaded first.
   */
  play: (move: string, how?: { automatic?: boolean; next?: BoardMove[] }) => Promise<boolean>;
  /** The message that says why a move isn't legal now. */
  whyNot: (move: string) => Promise<string>;
  /** The order that the table has, or may have while `orderState` is set. */
  order: Order | null;
  /** Set until the table has answered a change of the order. */
  orderState?: 'sending' | 'cancelling';
  setOrder: (order: Order | null) => void;
  /** What is chosen but not confirmed. The table keeps it, and plays it if the player's time runs out. */
  draft?: string[] | null;
  /** Also cancels the order. */
  setDraft?: (moves: string[]) => void;
  hasClock?: boolean;
  /** Each turn then costs its player a visit, so the board should offer an order wherever one can spare them that. */
  isByDays?: boolean;
  /** Whether `scene.me`'s next move is on its way, or is made and not yet shown. */
  hasMoved?: boolean;
  /** Whether the player wants a second tap before a move is made. */
  confirm: boolean;
  /** Whether the player wants a warning before a move that a beginner may regret. */
  warnings: boolean;
  /** The state of each of `Game.switches`. */
  switches: Record<string, boolean>;
  /** The hand is covered on a shared device: draw no secret. The page lays its own buttons over the board's foot. */
  handHidden: boolean;
  /** Moves of the seat to move, best first. */
  suggested?: Suggestion<S>[];
  /** Said in place of the board's own advice on what to do next. */
  prompt?: string;
  openReference: () => void;
}

/** A question that a player can put by a key or from the menu. The answer is shown and spoken. */
export interface Question extends Shortcut {
  answer: () => string;
  /** One of a family, such as each line of a grid, that gets a key but no button. */
  keyOnly?: boolean;
}

export interface Game<S extends Shapes = Shapes> {
  /**
   * Fills its box, a size container named `board`: 360 × 496 px on the smallest phone.
   * Toasts and banners keep clear of its element with `data-counts`, the players' counts.
   */
  Board: Component<BoardProps<S>>;
  /** The reference card, shown in a sheet under the title `ID.reference`. */
  Reference: Component<{ scene: Scene<S> }>;
  /** The score breakdown and any tie-break, shown under the places. */
  Breakdown: Component<{ scene: Scene<S> }>;
  /** A seat's figure, for the result and the list of players; decoration, `size` px square. Else its badge. */
  Avatar?: Component<{ seat: number; size: number }>;
  /** How many milliseconds these events need on screen at pace 1: to be animated, and taken in. */
  duration: (events: S['event'][]) => number;
  /** Whether the log folds this event away and a screen reader skips it, as with each card of a deal. */
  isMinor: (event: S['event']) => boolean;
  /** A move of the seat to move, in a few words: "Lettuce square 22". */
  moveText: (details: S['details'], scene: Scene<S>) => string;
  /** The board, a line, the standings and so on, in words. */
  questions: (scene: Scene<S>) => Question[];
  /** The board's own keys, for the list of shortcuts. The board binds them, with `onKeys`. */
  shortcuts?: Shortcut[];
  /** The game's own settings: each one's message key, and its default. */
  switches?: Record<string, boolean>;
}

/**
 * A tool for people who play with the box: the screen at `SCREEN/ID`. Its messages in `companion.json` are
 * `companion.tool.SCREEN` and `….hint`. One that keeps a game saves it through common/real-games.ts.
 */
export interface Tool {
  screen: string;
  icon: IconName;
}

/** Why a score pad's question has no answer, and the `seat` whose entry is at fault, if one is. */
export interface PadFault {
  fault: string;
  seat?: number;
}

export interface ScorePadProps<S extends Shapes = Shapes, Entries = unknown> {
  names: string[];
  reference: S['reference'];
  /** All that has been entered. It is stored as it is, and is undefined on a new pad. */
  entries: Entries | undefined;
  calculate: (question: NonNullable<S['question']>) => Promise<NonNullable<S['answer']> | PadFault>;
  /** `winners` is null until the game is over. */
  onchange: (entries: Entries, winners: number[] | null) => void;
}

/** The score of a game that is played with the box. */
export interface ScorePad<S extends Shapes = Shapes, Entries = unknown> {
  players: number[];
  Pad: Component<ScorePadProps<S, Entries>>;
}

/** How an owner enters the deck of their box. */
export interface Deck {
  Cards: Component<{ cards: string[]; onremove?: (index: number) => void }>;
  /** Picks one of the `possible` cards. */
  Keypad: Component<{ possible: string[]; onpick: (card: string) => void }>;
}

export interface MovePadProps<S extends Shapes = Shapes> {
  scene: Scene<S>;
  /** The legal moves. */
  details: Record<string, S['details']>;
  /** Takes a move, with the rolls that followed it. */
  onenter: (moves: string[]) => void;
}

export interface CalculatorProps<S extends Shapes = Shapes> {
  scene: Scene<S>;
  /** Resolves to the answer, or to the message that says why there is none. */
  calculate: (question: NonNullable<S['question']>) => Promise<NonNullable<S['answer']> | string>;
}

/** What it takes to keep a game that is played with the box, move by move. None of it gives advice unasked. */
export interface Keeper<S extends Shapes = Shapes> {
  /** What each player holds, large. */
  Standing: Component<{ scene: Scene<S> }>;
  MovePad: Component<MovePadProps<S>>;
  Calculator: Component<CalculatorProps<S>>;
  /** A move or a roll in a few words, from its notation alone. */
  lineText: (line: string) => string;
}

/** One thing that a tutorial says, under `ID.lesson.KEY` and `….title`. Without a `move` to make, it is only read. */
export interface LessonStep {
  key: string;
  move?: string;
  /** The rolls and draws after that move. */
  outcomes?: string[];
}

/** A short game for two, in which the learner has the first seat. Its last words are under `ID.lesson.end`. */
export interface Lesson {
  options?: Record<string, unknown>;
  setup: object;
  beats: LessonStep[];
  /** The other seat's moves, in order. */
  replies: string[];
  /** Moves that only end a turn. Each has its message under `ID.lesson.finish.MOVE`. */
  formalities: string[];
}

/** Why the backend refused a set-up. */
export interface Refusal {
  error: string;
  params: Record<string, unknown>;
}

/** What is wrong with a set-up, in a player's words. The editor shows it beside its `field`. */
export interface Fault {
  field?: string;
  text: string;
}

export interface EditorProps<S extends Shapes = Shapes, Setup = object> {
  /** A game with these players and options, to draw with. */
  scene: Scene<S>;
  setup: Setup;
  options: Record<string, unknown>;
  /** By seat; empty for a player who goes by their number. */
  names: string[];
  fault: Fault | undefined;
}

export interface Study<S extends Shapes = Shapes, Setup = object> {
  lesson: Lesson;
  /** Changes a set-up, the names, and the options that have a value for each seat. All may have seats to spare. */
  Editor: Component<EditorProps<S, Setup>, object, 'setup' | 'options' | 'names' | ''>;
  /** What the editor begins with, given the set-up of a new game. */
  emptySetup: (opening: Setup) => Setup;
  /** The set-up, with those seats of an empty one that it lacks. */
  withSeats: (setup: Setup, empty: Setup) => Setup;
  /** The set-up for a record: without the seats and whatever else this scene's game lacks. */
  fitted: (setup: Setup, scene: Scene<S>) => Setup;
  /** What is wrong with a fitted set-up that the backend would take, such as a number that no game reaches. */
  check?: (setup: Setup, scene: Scene<S>) => Fault | undefined;
  /** Undefined if the refusal's own message will do. */
  faultOf: (refusal: Refusal, setup: Setup, scene: Scene<S>) => Fault | undefined;
  /** The set-up of this scene, with its unknown cards dealt at random. Undefined if its record knows them all. */
  dealt?: (setup: Setup, scene: Scene<S>) => Setup | undefined;
  /** The outcomes of this game's die, if it has one, for those who copy a game from a real table. */
  rolls?: (scene: Scene<S>) => string[];
}

/** By the name of a review's habit, the theme of the puzzles that practise it, for those that have one. */
export type HabitThemes = Partial<Record<string, string>>;
