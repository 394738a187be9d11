/** The part of a `Backend` that replays, analyses and reviews records, and runs practice games. */
import type * as Api from './types';

/** Whose cards a replay shows: one seat's, nobody's or everyone's. */
export type Perspective = number | 'public' | 'open';

/** A record's text, or the bytes of a file in any encoding. */
export type GameRecord = string | Blob;

/** What to add to the end of a record, before the rolls and draws that are then due. */
export interface Extension {
  move?: string;
  /** Each is rolled or drawn once, as soon as it is possible. */
  outcomes?: string[];
  /** How many of the record's last moves count as added too. */
  newMoves?: number;
}

/** A slip as the engine reads it, when it is asked for habits. */
export function slipText({ index, best }: Api.Decision): string {
  return `${index} ${best}`;
}

/** Calls about a record that the page holds. */
export interface StudyApi {
  replay(record: GameRecord, perspective: Perspective): Promise<Api.Replay>;
  /** With an `extension` the result has only the new steps, and otherwise all. */
  line(record: GameRecord, extension?: Extension): Promise<Api.Line>;
  /** A game at a real table, from a record's header and as many of the entries as fit. It rolls no die. */
  keptGame(header: string, entries: Api.KeptEntry[]): Promise<Api.KeptGame>;
  /** The question and the answer are those of the game's calculator. */
  calculate(game: string, question: object): Promise<object>;
  /** A table with no store, at the position where the record ends. */
  beginPractice(record: GameRecord, seat: number, autoForced: boolean): Promise<Api.PracticeUpdate>;
  /** `saved` is from the table's last update. */
  advancePractice(saved: string, command: Api.PracticeCommand): Promise<Api.PracticeUpdate>;
  analyse(record: GameRecord): Promise<Api.Analysis>;
  explain(record: GameRecord, move: string, insteadOf?: string): Promise<Api.Explanation>;
  continuations(record: GameRecord, played: string, better: string): Promise<Api.Continuations>;
  /** `slip` is the decision that a review found at the record's end, if it found one there. */
  judgeAttempt(record: GameRecord, move: string, slip?: Pick<Api.Decision, 'move' | 'best'>): Promise<Api.Attempt>;
  /** `slips` are the seat's, the worst first. */
  habits(record: GameRecord, seat: number, slips: Api.Decision[]): Promise<Api.Habit[]>;
  /** The decisions of `seat` are judged first. */
  startReview(record: GameRecord, seat?: number): Promise<Api.ReviewProgress>;
  reviewProgress(digest: string): Promise<Api.ReviewProgress>;
  puzzles(game: string): Promise<Api.Puzzle[]>;
}
