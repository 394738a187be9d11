/** Results and ratings on the static site, with the real Python behind them, and the way to a rated game. */
import 'fake-indexeddb/auto';
import { router } from '$kit/router.svelte';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { useBackend, type Backend } from '../src/backend/backend';
import { browserBackend } from '../src/backend/browser/browser-backend';
import type { LocalApi } from '../src/backend/local';
import type { GameInfo, GameResult } from '../src/backend/types';
import { loadCatalogue } from '../src/common/catalogue';
import { playNow, startAgainstBots } from '../src/common/new-table';
import { chooseRated } from '../src/common/rated-choice.svelte';
import { Draft } from '../src/screens/setup/draft.svelte';
import { adviceFor } from '../src/table/after-game';
import { games } from './catalogue';
import { nativeEngine } from './native-engine';

const RACE = 'hare-tortoise';
const engine = nativeEngine(1);

vi.setConfig({ testTimeout: 120_000 });
beforeEach(() => {
  vi.useRealTimers();
  emptyBrowser();
});
afterAll(() => engine.close());

function emptyBrowser(): void {
  vi.stubGlobal('indexedDB', new IDBFactory());
}

async function tab(): Promise<Backend & { local: LocalApi }> {
  const backend = await browserBackend('engine/', { play: engine, search: engine });
  await backend.guest.create('Mina');
  return backend as Backend & { local: LocalApi };
}

async function begin(backend: Backend, rated = true): Promise<string> {
  const id = await backend.createTable({ game: RACE, seats: ['me', 'level2.2'], rated });
  await backend.table(id).start();
  return id;
}

async function lose(backend: Backend, rated = true): Promise<string> {
  const id = await begin(backend, rated);
  await backend.table(id).resign(0);
  return id;
}

const historyOf = async (backend: Backend) => (await backend.results.list()).ratings[RACE]?.history ?? [];

test('each rated game moves the rating once, also with a second tab and after a rematch is offered', async () => {
  const [one, other] = [await tab(), await tab()];
  const ids = [await lose(one), await lose(one, false), await lose(other)];
  const [page, again] = await Promise.all([one.results.list(), other.results.list()]);
  expect(again).toEqual(page);
  expect(page.results.map(({ id }) => id)).toEqual(ids.toReversed());
  const [last, casual, first] = page.results.map(({ seats }) => seats[0]);
  expect(first).toMatchObject({ is_mine: true, place: 2, quit: 'resigned', before: { games: 0, provisional: true } });
  expect([casual?.after, last?.before, last?.after]).toEqual([null, first?.after, page.ratings[RACE]?.rating]);
  expect(last?.after?.value).toBeLessThan(first?.after?.value ?? 0);

  await one.table(ids[0] ?? '').rematch();
  expect(await other.results.list()).toEqual(page);
  expect((await one.results.list({ before: ids[1] })).results.map(({ id }) => id)).toEqual([ids[0]]);
  expect((await one.results.list({ game: 'gearworks' })).results).toEqual([]);
});

test('an import rates the games of both browsers in their order, and a game that ended twice counts once', async () => {
  const phone = await tab();
  const forked = await begin(phone);
  const underWay = await phone.local.exportAll();
  await phone.table(forked).resign(0);
  const [ended, before] = [await phone.local.exportAll(), await historyOf(phone)];

  emptyBrowser();
  const laptop = await tab();
  const own = await lose(laptop);
  await laptop.local.importAll(underWay);
  await laptop.table(forked).leave(0);
  expect((await historyOf(laptop)).map(({ id }) => id)).toEqual([own, forked]);
  for (const tables of [1, 0]) expect(await laptop.local.importAll(ended)).toMatchObject({ tables });
  const history = await historyOf(laptop);
  expect(history.map(({ rating }) => rating.games)).toEqual([1, 2]);
  expect([history[0]?.rating, history[1]?.id]).toEqual([before[0]?.rating, own]);
  expect((await laptop.results.list()).results.map(({ rated }) => rated)).toEqual([false, true, true]);
});

test('a database of version 1 opens with its finished games listed as an import of them would', async () => {
  const text = readFileSync('../tests/store/released/backup-1.json', 'utf8');
  const imported = await tab();
  await imported.local.importAll(new Blob([text]));
  expect(await imported.local.importAll(new Blob([text]))).toMatchObject({ tables: 0 });
  const [expected, summaries] = [await imported.results.list(), await imported.myTables()];
  expect(expected).toMatchObject({ ratings: {}, results: [{ rated: false }] });

  const [{ name = '' } = {}] = await indexedDB.databases();
  emptyBrowser();
  const stores = ['tables', 'summaries', 'progress', 'guest', 'reviews'];
  const old = await openDB(name, 1, { upgrade: (made) => stores.forEach((store) => made.createObjectStore(store)) });
  for (const summary of summaries) {
    await old.put('tables', JSON.stringify(JSON.parse(text).tables[summary.id]), summary.id);
    await old.put('summaries', JSON.parse(JSON.stringify({ ...summary, rated: undefined })), summary.id);
  }
  old.close();
  const upgraded = await tab();
  expect([await upgraded.results.list(), await upgraded.myTables()]).toEqual([expected, summaries]);
});

test('Play bots now is unrated at first; once rated, it follows the rating and returns to an unfinished game', async () => {
  const backend = await tab();
  const opponents = ['level1'].map((bot) => ({ bot }));
  useBackend({ ...backend, catalogue: async () => ({ games, opponents }) } as Backend);
  await loadCatalogue();
  const go = vi.spyOn(router, 'go').mockImplementation(() => undefined);
  async function play() {
    await playNow(RACE);
    const table = await backend.table(String(go.mock.lastCall?.[0]).slice(2)).get();
    return { ...table, bots: table.seats.flatMap(({ bot }) => bot ?? []).sort() };
  }

  expect(await play()).toMatchObject({ settings: { rated: false }, bots: ['level1', 'level1', 'level1'] });
  await chooseRated(RACE, true);
  const first = await play();
  expect([first.settings.rated, (await play()).id]).toEqual([true, first.id]);
  await startAgainstBots(RACE, ['level4']);
  expect(go.mock.lastCall?.[0]).toBe(`t/${first.id}`);
  await backend.table(first.id).resign(first.seat ?? 0);
  const { bots } = await play();
  expect(bots).toEqual((await backend.results.opponents(RACE)).sort());
  expect(bots).not.toEqual(first.bots);
});

test('an abandoned rated game is lost as soon as the results are read', async () => {
  const earlier = await tab();
  const id = await begin(earlier);
  expect((await earlier.results.list()).results).toEqual([]);
  const backup = JSON.parse(await (await earlier.local.exportAll()).text());
  for (const entry of backup.tables[id][0]) entry[3] -= 15 * 24 * 3600;
  emptyBrowser();
  const later = await tab();
  await later.local.importAll(new Blob([JSON.stringify(backup)]));
  const { results, ratings } = await later.results.list();
  expect([results[0]?.seats[0]?.quit, ratings[RACE]?.rating.games]).toEqual(['left', 1]);
});

test('a loss is never answered with stronger opponents', async () => {
  const backend = await tab();
  const opponents = [1, 2.2, 4].map((level) => ({ bot: `level${level}`, ratings: { [RACE]: level } }));
  useBackend({ catalogue: async () => ({ opponents }) } as unknown as Backend);
  await loadCatalogue();
  const result = (await backend.results.ofTable(await lose(backend))) as GameResult;
  const advice = opponents.map(({ bot }) => adviceFor({ result, next: [bot] }));
  expect(advice).toEqual(['easier', 'nearest', 'nearest']);
});

test.each<[string, string, (draft: Draft, game: GameInfo) => unknown]>([
  ['rated_one_device', RACE, (draft) => draft.give(draft.seats.slice(1, 2), 'me')],
  ['rated_head_start', RACE, (draft) => draft.restore({ lettuces: ['1'] })],
  ['rated_head_start', 'gearworks', (draft) => draft.restore({ tinkerers: ['none'] })],
  ['rated_alone', 'gearworks', (draft) => draft.resize(1)],
  ['rated_own_deck', 'gearworks', (draft) => (draft.deck = Array.from({ length: 20 }, () => 'A+1'))],
])('the set-up foresees the refusal %s in %s, and then asks for no rated game', async (error, id, change) => {
  const [backend, game] = [await tab(), games.find((each) => each.id === id) as GameInfo];
  const draft = new Draft(game, 'Mina', 'level1');
  draft.wantsRated = true;
  expect(draft.toTable().rated).toBe(true);
  change(draft, game);
  const table = { ...draft.toTable(), names: null };
  expect([draft.whyNotRated, table.rated]).toEqual([error, undefined]);
  await expect(backend.createTable({ ...table, rated: true })).rejects.toMatchObject({ refusal: { error } });
});
