/** The calls of `hanpan.browser.calls`, with their arguments and results. */
import type * as Api from '../types';

/** A table as it is stored. `saved` is its whole log, as text. */
export interface StoredTable {
  id: string;
  saved: string;
}

export interface WrittenTable extends StoredTable {
  summary: Api.TableSummary;
  result: Api.GameResult | null;
}

/** A record's text, or the bytes of a file that is not UTF-8. */
export type RecordData = string | { base64: string };

/** The page passes it on whole, and reads only this of it. */
type OwnMoves = { record: string };

type Review = Api.ReviewProgress['review'];

/** The fields of the commands of `hanpan.table.commands`, by their names there. */
export interface Commands {
  Start: object;
  End: object;
  Rematch: object;
  Join: { name?: string };
  AssignSeat: { seat: number; holder: string; removes: boolean };
  Leave: { seat: number };
  Return: { seat: number };
  Resign: { seat: number };
  ForfeitAbandoned: object;
  Play: Api.NewMove & { seat: number | null };
  SetOrder: Api.NewOrder & { seat: number | null };
  AskUndo: { seq: number | null };
  AllowHints: { seat: number; allowed: boolean };
  UseHint: { seq: number };
}

export interface Calls {
  clean_name(name: string): string;
  create_table(name: string, table: Api.NewTable): WrittenTable;
  check_table(table: StoredTable): WrittenTable;
  handle(table: StoredTable, name: string, kind: keyof Commands, fields: object): WrittenTable[];
  play_pending(table: StoredTable): WrittenTable[];
  restart_clock(table: StoredTable): null;
  show(table: StoredTable, seat: number | null, since: number): Api.Table;
  earlier_events(table: StoredTable, until: number): Api.EventPage;
  why_not(table: StoredTable, seat: number | null, move: string): Api.WhyNot;
  view_for_hint(table: StoredTable, seq: number): string;
  hints(view: string): Api.Hint[];
  replay_table(table: StoredTable, seat: number | null, cardsOpen: boolean): Api.Replay;
  record(table: StoredTable, language: string, utcOffset: number): { name: string; text: string };
  rate(results: Api.GameResult[], before: Api.RatingInfo | null): Api.GameResult[];
  opponents(game: string, rating: number | null, latest: Api.GameResult[]): string[];
  replay(record: RecordData, seat: number | null, cardsOpen: boolean): Api.Replay;
  line(record: RecordData, move: string | null, outcomes: string[], onlyNew: boolean, newMoves: number): Api.Line;
  kept_game(header: string, entries: Api.KeptEntry[]): Api.KeptGame;
  calculate(game: string, question: object): object;
  begin_practice(record: RecordData, seat: number, autoForced: boolean): Api.PracticeUpdate;
  advance_practice(saved: string, command: Api.PracticeCommand): Api.PracticeUpdate;
  analyse(record: RecordData): Api.Analysis;
  explain(record: RecordData, move: string, insteadOf: string | null): Api.Explanation;
  continuations(record: RecordData, played: string, better: string): Api.Continuations;
  judge_attempt(record: RecordData, move: string, slip: string | null, better: string | null): Api.Attempt;
  habits(record: RecordData, seat: number, slips: string[]): Api.Habit[];
  own_moves(table: StoredTable): OwnMoves;
  plan_accuracy(own: OwnMoves): { digest: string; pending: number[] };
  judge_decisions(record: string, indexes: number[]): Api.Decision[];
  summarise_accuracy(own: OwnMoves, decisions: Api.Decision[]): Api.GameAccuracy;
  identify_review(record: RecordData): { digest: string; record: string };
  review_step(record: string, review: Review | null, firstSeat: number | null): Review;
  puzzles(game: string): Api.Puzzle[];
}
