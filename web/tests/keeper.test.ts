/** The keeper on the static site's backend, with the real Python behind it. Each state here is a tab. */
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { loadMessages } from '../src/kit/i18n.svelte';
import { backend, useBackend } from '../src/backend/backend';
import { browserBackend } from '../src/backend/browser/browser-backend';
import { loadRealGames } from '../src/common/real-games';
import { KeeperState } from '../src/screens/keeper/keeper-state.svelte';
import { nativeEngine } from './native-engine';

const engine = nativeEngine(1);
const NEAR_HOME = {
  turn: 1,
  runners: [
    { square: 2, carrots: 62, lettuces: 3 },
    { square: 61, carrots: 9 },
  ],
};

vi.setConfig({ testTimeout: 120_000 });
beforeEach(async () => {
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  await Promise.all([connect(), loadMessages('keeper')]);
});
afterAll(() => engine.close());

async function connect(): Promise<void> {
  useBackend(await browserBackend('engine/', { play: engine, search: engine }));
}

async function begin(...moves: string[]): Promise<KeeperState> {
  const entered = { names: ['Mina', 'Tom'], options: {}, date: '2026-03-01', entries: [] };
  const state = await KeeperState.begin('hare-tortoise', 'a', entered);
  for (const move of moves) await state.play(move.split(', '));
  return state;
}

const reopen = async () => (await KeeperState.open('a')) as KeeperState;
const movesOf = ({ entered }: KeeperState) => entered.entries.map(({ moves }) => moves.join(', '));

test('moves that no longer fit are kept over a reload, and come back once the first is settled', async () => {
  const state = await begin('go 2', 'go 4', 'go 5', 'go 7');
  await state.amend(0);
  await state.play(['go 4']);
  const again = await reopen();
  expect([again.kept.misfit?.error, again.waiting.length, again.canUndo]).toEqual(['square_taken', 3, false]);
  await again.play(['go 2']);
  expect([movesOf(again), again.waiting]).toEqual([['go 4', 'go 2', 'go 5', 'go 7'], []]);
  await again.undo();
  expect(movesOf(again)).toEqual(['go 4', 'go 4', 'go 5', 'go 7']);
});

test("a changed roll never hands a later move to another player, nor replaces that player's", async () => {
  const state = await begin('go 3, roll 1', 'go 5');
  await state.amend(0);
  await state.play(['go 3', 'roll 6']);
  expect(state.kept.misfit?.error).toBe('another_players_turn');
  await state.play(['go 4']);
  expect([movesOf(state), state.waiting]).toEqual([['go 3, roll 6', 'go 4', 'go 5'], []]);
});

test('a later roll that now does something else is marked, and one that does the same is not', async () => {
  await begin('go 4', 'go 7', 'go 6, roll 1', 'go 14, roll 3');
  const state = await reopen();
  await state.amend(2);
  await state.play(['go 5']);
  expect([state.waiting, state.altered]).toEqual([[], [3]]);
  await state.undo();
  expect(state.altered).toEqual([]);
});

test('an impossible correction changes nothing, and a possible one leads on to a finished game', async () => {
  const state = await begin('go 2');
  await expect(state.correct({ runners: [] }, ['A', 'B'])).rejects.toThrow();
  expect(movesOf(await reopen())).toEqual(['go 2']);
  await state.correct(NEAR_HOME, state.entered.names);
  await state.play(['home']);
  expect(await loadRealGames()).toMatchObject([{ winners: [1], names: ['Mina', 'Tom'] }]);
  await (await reopen()).undo();
  expect(await loadRealGames()).toMatchObject([{ winners: null }]);
});

test('a tap in a tab that is behind shows the newer game, and enters nothing', async () => {
  const [one, other] = [await begin('go 2'), await reopen()];
  await one.play(['go 4']);
  expect(await other.play(['go 5'])).toBe(false);
  expect([movesOf(other), movesOf(await reopen())]).toEqual(Array(2).fill(['go 2', 'go 4']));
  expect(await other.play(['go 5'])).toBe(true);
});

test('a save that fails is told, and the next one that works has everything', async () => {
  const state = await begin('go 2');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await state.play(['go 4']);
  await state.play(['go 5']);
  expect([state.isSaved, movesOf(await reopen())]).toEqual([false, ['go 2']]);
  put.mockRestore();
  await state.play(['go 7']);
  expect([state.isSaved, movesOf(await reopen())]).toEqual([true, ['go 2', 'go 4', 'go 5', 'go 7']]);
});

test('where storage is refused, the game goes on and is not called saved', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await connect();
  const state = await begin('go 2', 'go 4');
  expect([state.isSaved, movesOf(state)]).toEqual([false, ['go 2', 'go 4']]);
});

test('the calculator answers', async () => {
  const answer = await backend.study.calculate('hare-tortoise', { square: 61, carrots: 2, place: 1 });
  expect(answer).toHaveProperty('by_moves.0.gain', 4);
});
