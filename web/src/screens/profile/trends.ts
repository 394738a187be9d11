/** What a profile reads off the summaries of a player's games. */
import type { GameAccuracy } from '../../backend/types';

export type CountedGame = GameAccuracy & { accuracy: number };

/** One kind of slip over several games. `example` is its costliest in the latest of them that can still be opened. */
export interface CommonSlip {
  habit: string;
  count: number;
  games: number;
  example?: { table: string; seat: number; number: number };
}

/** The latest games, for the mean accuracy; and as many before them, to compare it with. */
export const RECENT_GAMES = 10;
/** The latest games, for the commonest slips: one that has been unlearnt drops out. */
export const GAMES_FOR_SLIPS = 20;
/** A comparison with fewer games would mostly be noise. */
const MIN_GAMES_TO_COMPARE = 3;

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Those that have an accuracy, the earliest first. */
export function counted(games: GameAccuracy[]): CountedGame[] {
  return games
    .filter((game): game is CountedGame => game.accuracy !== null)
    .sort((one, other) => one.finished_at - other.finished_at);
}

/** Each value's mean with those just before it. */
export function movingMeans(values: number[]): number[] {
  return values.map((_, index) => mean(values.slice(Math.max(index + 1 - RECENT_GAMES, 0), index + 1)));
}

/** The recent games' mean accuracy less that of the `games` before them, as both are shown: rounded. */
export function trend(all: CountedGame[]): { change: number; games: number } | undefined {
  const values = all.map(({ accuracy }) => accuracy);
  const [before, recent] = [values.slice(-2 * RECENT_GAMES, -RECENT_GAMES), values.slice(-RECENT_GAMES)];
  if (before.length < MIN_GAMES_TO_COMPARE) return undefined;
  return { change: Math.round(mean(recent)) - Math.round(mean(before)), games: before.length };
}

/** The commonest first. `games` are the earliest first. */
export function commonSlips(games: CountedGame[], isKept: (table: string) => boolean): CommonSlip[] {
  const found = new Map<string, CommonSlip>();
  for (const { table_id: table, seat, slips } of games) {
    for (const { habit, count, number } of slips) {
      const slip = found.get(habit) ?? { habit, count: 0, games: 0 };
      const example = isKept(table) ? { table, seat, number } : slip.example;
      found.set(habit, { habit, count: slip.count + count, games: slip.games + 1, example });
    }
  }
  return [...found.values()].sort((one, other) => other.count - one.count || other.games - one.games);
}
