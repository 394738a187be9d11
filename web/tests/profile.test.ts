/** What the profile and the ladder work out, and the reviewing of games that have no accuracy yet. */
import { describe, expect, test, vi } from 'vitest';
import { useBackend, type Backend } from '../src/backend/backend';
import { tallyOf } from '../src/backend/browser/tally';
import { Refused } from '../src/backend/errors';
import type { GameAccuracy, GameResult, Opponent } from '../src/backend/types';
import { RETRY_MS } from '../src/practice/retries';
import { nextRung, rungsBelow, rungsOf } from '../src/screens/ladder/ladder';
import { AccuracyState, REVIEWED_UNASKED } from '../src/screens/profile/accuracy-state.svelte';
import { commonSlips, counted, movingMeans, trend } from '../src/screens/profile/trends';

function game(at: number, accuracy: number | null, slips: Record<string, number> = {}): GameAccuracy {
  return {
    ...{ table_id: `t${at}`, game: 'race', finished_at: at, seat: 1, decisions: 20, accuracy },
    ...{ inaccuracies: 0, mistakes: 0, blunders: 0 },
    slips: Object.entries(slips).map(([habit, count]) => ({ habit, count, number: at })),
  };
}

const played = (accuracies: number[]) => counted(accuracies.map((accuracy, at) => game(at, accuracy)));

test('the line is the mean of the last ten games, and a trend needs a few before them', () => {
  const values = [...Array(3).fill(40), ...Array(10).fill(70)];
  expect(movingMeans(values).filter((_, index) => [0, 3, 12].includes(index))).toEqual([40, 47.5, 70]);
  expect([trend(played(values)), trend(played(values.slice(1)))]).toEqual([{ change: 30, games: 3 }, undefined]);
  expect(counted([game(3, 0), game(2, null), game(1, 50)]).map(({ accuracy }) => accuracy)).toEqual([50, 0]);
});

test('a slip leads to the latest game that shows it and can still be opened', () => {
  const games = counted([game(1, 60, { a: 1 }), game(2, 60, { a: 2 }), game(3, 60, { a: 1, b: 5 })]);
  expect(commonSlips(games, (table) => table !== 't3')).toEqual([
    { habit: 'b', count: 5, games: 1, example: undefined },
    { habit: 'a', count: 4, games: 3, example: { table: 't2', seat: 1, number: 2 } },
  ]);
});

describe('the ladder', () => {
  const opponents = Object.entries({ a: 600, c: 900, b: 700, d: 900, unmeasured: undefined }).map(
    ([bot, race]) => ({ bot, name_key: bot, face: bot, ratings: race ? { race } : {} }) as Opponent,
  );
  function afterBeating(bots: string) {
    const beaten = Object.fromEntries([...bots].map((bot) => [bot, { ahead: 1, behind: 0 }]));
    return rungsOf(opponents, 'race', { games: 0, wins: 0, opponents: { d: { ahead: 0, behind: 3 }, ...beaten } });
  }

  test.each([
    ['', 'a'],
    ['b', 'c'],
    ['abc', 'd'],
    ['cd', 'b'],
    ['abcd', undefined],
  ])('after beating "%s" the next is %s', (beaten, next) => {
    expect(nextRung(afterBeating(beaten))?.bot).toBe(next);
  });

  test('a rating stands where it is written', () => {
    expect([599.4, 599.6, 899, 900].map((rating) => rungsBelow(afterBeating(''), rating))).toEqual([0, 1, 2, 4]);
  });

  test('only rated games beat a bot, and a shared device counts for nobody', () => {
    function result(rated: boolean, seats: Record<string, number>, game = 'race') {
      const holder = (name: string) => (name.startsWith('me') ? { is_mine: true, bot: null } : { bot: name });
      const held = Object.entries(seats).map(([name, place]) => ({ ...holder(name), place }));
      return { game, rated, seats: held } as GameResult;
    }
    const results = [
      result(true, { a: 1, me: 2, b: 2, c: 4 }),
      result(false, { me: 1, a: 2 }),
      result(false, { me: 1, me2: 2 }),
      result(true, { me: 1, a: 2 }, 'other'),
    ];
    expect(tallyOf(results, 'race')).toEqual({
      games: 2,
      wins: 1,
      opponents: { a: { ahead: 0, behind: 1 }, b: { ahead: 0, behind: 0 }, c: { ahead: 1, behind: 0 } },
    });
  });
});

describe('reviewing', () => {
  const refusal = (error: string) => new Refused({ error, params: {}, message: error });

  function stateWith(unreviewed: number[]) {
    const review = vi.fn<Backend['accuracy']['review']>(async (table) => game(Number(table.slice(1)), 50));
    useBackend({ accuracy: { review } } as unknown as Backend);
    const state = new AccuracyState({ games: [], deleted: [], unreviewed: unreviewed.map((at) => `t${at}`) });
    /** As the screen's effect does. */
    async function workAll(): Promise<void> {
      for (let stop; (stop = state.work()); stop()) await vi.advanceTimersByTimeAsync(RETRY_MS);
    }
    return { state, review, workAll };
  }

  test('takes the latest few unasked, and the rest when asked', async () => {
    const { state, review, workAll } = stateWith([7, 6, 5, 4, 3, 2, 1]);
    await workAll();
    expect([review.mock.calls.length, state.unreviewed]).toEqual([REVIEWED_UNASKED, ['t2', 't1']]);
    state.reviewAll();
    await workAll();
    expect(state.counted.map(({ finished_at }) => finished_at)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  test('waits for a busy server, and passes over a game that is refused for good', async () => {
    const { state, review, workAll } = stateWith([2, 1]);
    review.mockRejectedValueOnce(refusal('no_such_table')).mockRejectedValueOnce(refusal('server_busy'));
    await workAll();
    expect(review.mock.calls.map(([table]) => table)).toEqual(['t2', 't1', 't1']);
    expect([state.counted.length, state.problem]).toEqual([1, '']);
  });

  test('stops when the screen is left', async () => {
    const { state, review } = stateWith([2, 1]);
    const stop = state.work();
    vi.advanceTimersByTime(0);
    stop?.();
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    expect(review.mock.calls.map(([, signal]) => signal?.aborted)).toEqual([true]);
  });
});
