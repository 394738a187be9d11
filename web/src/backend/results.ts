/** The part of a `Backend` that tells of the player's finished games and ratings. */
import type { GameResult, ResultsPage, Tally } from './types';

export interface ResultsApi {
  /**
   * The player's finished games, 50 at a time and the latest first: all, or those of one `game`. Pass a page's `next`
   * as `before` for the one after it. Someone who is no guest yet gets an empty page.
   *
   * Each result has its options and every seat's name and place, and marks the player's seats `is_mine`: there are
   * several where people shared the device. In a rated game each seat has its rating `before`, and a person's also
   * `after`. A result outlasts its table, so link to a replay or a review only if it `has_table`.
   *
   * The first page also has `ratings`, by game and whatever `game` is, for the games in which the player has one: the
   * present `rating`, and for a graph its `history`, the rating after each of the latest 500 rated games, the oldest
   * first. Values are not rounded, and a `provisional` one is to be shown as such: `common/ratings.ts` does both.
   */
  list(query?: { game?: string; before?: string }): Promise<ResultsPage>;
  /** The sums of all the player's results in one game. */
  tally(game: string): Promise<Tally>;
  /** `null` unless this table's game is over and has places. */
  ofTable(id: string): Promise<GameResult | null>;
  /**
   * The bots nearest to the player's rating, or without one, to their latest results against bots: one for each other
   * seat of the game's usual table.
   */
  opponents(game: string): Promise<string[]>;
}
