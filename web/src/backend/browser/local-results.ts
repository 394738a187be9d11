/**
 * The results that this browser keeps, and the ratings that follow from them.
 *
 * A result is stored together with the move that ends its game. Its ratings are filled in afterwards, and again whenever
 * an import has put another game before it, so no crash, second tab or repeated import can count a game twice.
 */
import type { ResultsApi } from '../results';
import type { GameResult, RatingInfo, ResultsPage } from '../types';
import type { Database, Write } from './database';
import type { Engine } from './engine';
import { tallyOf } from './tally';

const RESULTS_A_PAGE = 50;
const MAX_RATING_POINTS = 500;

const mine = (result: GameResult) => result.seats.find(({ is_mine }) => is_mine);
/** An import keeps a game that went on differently under an id that differs only after this. */
const originOf = ({ id }: GameResult) => id.slice(0, -4);

/** `forfeitAbandoned` ends the rated games that have waited too long. */
export function localResults(database: Database, engine: Engine, forfeitAbandoned: () => Promise<unknown>): ResultsApi {
  /** The oldest first. Of a rated game that was played to its end twice, only the first counts. */
  async function stored(): Promise<GameResult[]> {
    await forfeitAbandoned();
    const results = (await database.entries('results')).map(([, result]) => result);
    const counted = new Set<string>();
    return results
      .sort((one, other) => one.finished_at - other.finished_at || (one.id < other.id ? -1 : 1))
      .map((result) => {
        if (result.rated && counted.has(originOf(result))) return unrated(result);
        if (result.rated) counted.add(originOf(result));
        return result;
      });
  }

  /** One game's rated results, each with the rating that the one before it left. */
  async function withRatings(rated: GameResult[]): Promise<GameResult[]> {
    const after = (index: number) => (rated[index] && mine(rated[index])?.after) ?? null;
    const first = rated.findIndex((result, index) => !follows(result, after(index - 1)));
    if (first < 0) return rated;
    const rest = await engine.call('rate', rated.slice(first), after(first - 1));
    // They are worked out again if there is no room for them.
    await database.write(rest.map((result): Write => ['results', result.id, result])).catch(() => undefined);
    return [...rated.slice(0, first), ...rest];
  }

  async function all(): Promise<{ results: GameResult[]; ratings: ResultsPage['ratings'] }> {
    const results = new Map((await stored()).map((result) => [result.id, result]));
    const rated = [...results.values()].filter((result) => result.rated && mine(result));
    const ratings: ResultsPage['ratings'] = {};
    for (const game of new Set(rated.map((result) => result.game))) {
      const history = (await withRatings(rated.filter((result) => result.game === game))).flatMap((result) => {
        results.set(result.id, result);
        const rating = mine(result)?.after;
        return rating ? [{ id: result.id, at: result.finished_at, rating }] : [];
      });
      const latest = history.at(-1);
      if (latest) ratings[game] = { rating: latest.rating, history: history.slice(-MAX_RATING_POINTS) };
    }
    return { results: [...results.values()].reverse(), ratings };
  }

  const list: ResultsApi['list'] = async ({ game, before } = {}) => {
    const { results, ratings } = await all();
    const earlier = before ? results.slice(results.findIndex(({ id }) => id === before) + 1 || Infinity) : results;
    const wanted = earlier.filter((result) => mine(result) && (!game || result.game === game));
    const page = wanted.slice(0, RESULTS_A_PAGE);
    const next = wanted.length > page.length ? (page.at(-1)?.id ?? null) : null;
    return { ratings: before ? {} : ratings, results: page, next };
  };

  return {
    list,
    tally: async (game) => tallyOf(await stored(), game),
    ofTable: async (id) => (await all()).results.find((result) => result.id === id) ?? null,
    async opponents(game) {
      const { ratings, results } = await list({ game });
      return engine.call('opponents', game, ratings[game]?.rating.value ?? null, results);
    },
  };
}

function follows(result: GameResult, earlier: RatingInfo | null): boolean {
  const before = mine(result)?.before;
  return before?.games === (earlier?.games ?? 0) && (!earlier || before.value === earlier.value);
}

function unrated(result: GameResult): GameResult {
  return { ...result, rated: false, seats: result.seats.map((seat) => ({ ...seat, before: null, after: null })) };
}
