/** The static site's backend, with the real Python behind it. Each backend here is a tab. */
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { get } from 'svelte/store';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Backend, TableConnection } from '../src/backend/backend';
import { browserBackend } from '../src/backend/browser/browser-backend';
import type { LocalApi } from '../src/backend/local';
import type { Decision, Entry, NewTable, Refusal, Table } from '../src/backend/types';
import { nativeEngine } from './native-engine';

const [first, second] = [nativeEngine(1), nativeEngine(2)];
const connections: TableConnection[] = [];
const until = <Value>(check: () => Value) => vi.waitFor(check, { timeout: 30_000, interval: 2 });
const refusal = (error: string) => ({ refusal: { error } });

vi.setConfig({ testTimeout: 120_000 });
beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => connections.splice(0).forEach((connection) => connection.close()));
afterAll(() => [first, second].forEach((engine) => engine.close()));

async function tab(engine = first): Promise<Backend & { local: LocalApi }> {
  const backend = await browserBackend('engine/', { play: engine, search: second });
  return backend as Backend & { local: LocalApi };
}

async function begin(backend: Backend, table: Partial<NewTable> = {}): Promise<string> {
  await backend.guest.create('Mina');
  const id = await backend.createTable({ game: 'hare-tortoise', seats: ['me', 'me'], names: [null, 'Jun'], ...table });
  await backend.table(id).start();
  return id;
}

/** What a page at this table has been told. */
async function watch(backend: Backend, id: string) {
  const seen = { table: undefined as unknown as Table, log: [] as Entry[], refusals: [] as Refusal[], state: '' };
  const connection = backend.table(id).connect({
    onupdate: (table) => Object.assign(seen, { table, log: [...seen.log, ...table.events] }),
    onrefusal: (each) => seen.refusals.push(each),
    onstate: (state) => (seen.state = state),
  });
  connections.push(connection);
  await until(() => expect(seen.state).not.toBe(''));
  const send = (move: string) => connection.send({ seq: seen.table.seq, move });
  async function play(move: string): Promise<void> {
    const { seq } = seen.table;
    send(move);
    await until(() => expect(seen.table.seq).not.toBe(seq));
  }
  return Object.assign(seen, { send, play, close: connection.close });
}

const movesOf = async (backend: Backend, id: string) =>
  (await (await backend.table(id).record()).text()).split('\n').filter((line) => line.startsWith('go '));

test.each(['hare-tortoise', 'gearworks'])(
  'a game of %s with a hint and a resignation, its record, review and rematch',
  async (game) => {
    const backend = await tab();
    const id = await begin(backend, { game, seats: ['me', 'greedy'], names: null, auto_forced: true });
    const [api, page] = [backend.table(id), await watch(backend, id)];
    let hinted = '';
    for (;;) {
      await until(() => expect(page.table.is_over || (page.table.turn === 0 && !page.table.automatic)).toBe(true));
      if (page.table.is_over) break;
      if (hinted) await api.resign(0).then(() => until(() => expect(page.table.is_over).toBe(true)));
      else await page.play((hinted = (await api.hints(page.table.seq, new AbortController().signal))[0]?.move ?? ''));
    }
    expect(page.table.places).toEqual([2, 1]);
    expect(page.log).toEqual((await watch(await tab(second), id)).log);
    expect(await backend.myTables()).toMatchObject([{ id, status: 'over', resigned: [0] }]);
    const record = await api.record();
    expect(await record.text()).toContain('Hints: seat 0 had 1');
    expect((await api.recordLink()).download).toMatch(new RegExp(`^${game}-.*\\.hanpan$`));
    expect((await api.replay('open')).steps).toHaveLength((await backend.study.replay(record, 'open')).steps.length);

    const { digest, review } = await backend.study.startReview(record);
    expect(review.graph.length).toBeGreaterThan(1);
    await until(async () => expect((await backend.study.reviewProgress(digest)).review.pending).toEqual([]));
    expect((await (await tab()).study.startReview(record)).review.pending).toEqual([]);

    const [next, again] = await Promise.all([api.rematch(), (await tab(second)).table(id).rematch()]);
    expect([next.status, next.id]).toEqual(['playing', again.id]);
    expect(await backend.myTables()).toHaveLength(2);
  },
);

test("a slip's likely lines, a second try at it, and the habit behind it", async () => {
  const { study } = await tab();
  const start = 'Game: hare-tortoise\nPlayers: 4\n\n';
  const slips = [0, 4].map((index) => ({ index, move: index ? 'go 8' : 'go 2', best: 'go 10' }) as Decision);
  const { played, better } = await study.continuations(start, 'go 2', 'go 10');
  expect([played.steps[0]?.move, better.steps[0]?.move]).toEqual(['go 2', 'go 10']);
  expect((await study.judgeAttempt(start, 'go 2', slips[0])).outcome).toBe('missed');
  expect(await study.habits(`${start}go 2\ngo 4\ngo 5\ngo 7\ngo 8\n`, 0, slips)).toMatchObject([{ indexes: [0, 4] }]);
});

test('every command of one device reaches the table', async () => {
  const backend = await tab();
  await backend.guest.create('  Mina ');
  const id = await backend.createTable({ game: 'hare-tortoise', seats: ['me', 'open', 'open'] });
  const api = backend.table(id);
  await api.join('Jun');
  await api.assignSeat(2, 'random');
  await api.allowHints(1, true);
  await api.start();
  const page = await watch(backend, id);
  expect(page.table.seats).toMatchObject([{ name: 'Mina' }, { name: 'Jun', hints: true }, { bot: 'random' }]);
  expect((await api.whyNot(0, 'go 20')).reason?.error).toBe('too_few_carrots');
  await page.play('go 4');
  await api.startVote({ kind: 'undo', seq: page.table.seq });
  expect(page.table.turn).toBe(0);
  expect((await api.setOrder(1, { stage: page.table.stage, moves: ['go 5'] })).order?.moves).toEqual(['go 5']);
  await api.leave(1);
  await api.comeBack(1);
  await api.end();
  expect(page.table.ending).toBe('ended');
  await expect(api.chat('hello')).rejects.toMatchObject(refusal('needs_server'));
});

test('two tabs that move at once end with one game', async () => {
  const [one, other] = [await tab(), await tab(second)];
  const id = await begin(one);
  const pages = [await watch(one, id), await watch(other, id)] as const;
  pages[0].send('go 4');
  pages[1].send('go 5');
  await until(() => expect(pages.flatMap(({ refusals }) => refusals)).toMatchObject([{ error: 'stale_seq' }]));
  await until(() => expect(pages.map(({ table }) => table.turn)).toEqual([1, 1]));
  expect(pages[0].log).toEqual(pages[1].log);
  expect(await movesOf(other, id)).toHaveLength(1);
});

test('a move that finds the storage full is never shown, and can be made later', async () => {
  const backend = await tab();
  const page = await watch(backend, await begin(backend));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  page.send('go 4');
  await until(() => expect(page.refusals).toMatchObject([{ error: 'storage_full' }]));
  expect([page.table.turn, get(backend.local).storage]).toEqual([0, 'full']);
  put.mockRestore();
  await page.play('go 5');
  expect(await movesOf(backend, page.table.id)).toEqual(['go 5']);
  await until(() => expect(get(backend.local).storage).toBe('best-effort'));
});

test('without storage a game is played in memory, and can be exported', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const backend = await tab();
  const id = await begin(backend);
  await (await watch(backend, id)).play('go 4');
  expect(get(backend.local).storage).toBe('refused');
  vi.stubGlobal('indexedDB', new IDBFactory());
  const elsewhere = await tab();
  await elsewhere.local.importAll(await backend.local.exportAll());
  expect(await movesOf(elsewhere, id)).toEqual(['go 4']);
});

test('a clock moves for a player at an open table, and stands while the table is closed', async () => {
  const backend = await tab();
  const id = await begin(backend, { turn_seconds: 1 });
  await new Promise((resolve) => setTimeout(resolve, 1200));
  const shown: Table[] = [];
  connections.push(backend.table(id).connect({ onupdate: (table) => shown.push(table) }));
  await until(() => expect(shown.at(-1)?.events.some(({ timed_out }) => timed_out)).toBe(true));
  expect(shown[0]?.seconds_left).toBeGreaterThan(0);
});

test('a clock that was running makes no move once the table is closed', async () => {
  const backend = await tab();
  const id = await begin(backend, { turn_seconds: 1 });
  const page = await watch(backend, id);
  await new Promise((resolve) => setTimeout(resolve, 50));
  page.close();
  // On a slow machine a turn may have run out while the table was open, and the bot then answers it.
  await until(async () => expect(await backend.table(id).get()).toMatchObject({ turn: 0, automatic: false }));
  const { seq } = await backend.table(id).get();
  await new Promise((resolve) => setTimeout(resolve, 1300));
  expect((await backend.table(id).get()).seq).toBe(seq);
});

test('a game that this browser does not have is missing', async () => {
  expect((await watch(await tab(), 'a'.repeat(20))).state).toBe('missing');
});

test("a record's file opens in any encoding, and one that is too large is refused", async () => {
  const { study } = await tab();
  const text = 'Game: hare-tortoise\nPlayers: 민아, Tom\n\ngo 4\n';
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, 'utf16le')])
    expect((await study.replay(new Blob([bytes]), 'open')).seats[0]?.name).toBe('민아');
  await expect(study.replay(new Blob([text.repeat(1e5)]), 'open')).rejects.toMatchObject(refusal('record_too_large'));
});

describe('export and import', () => {
  async function exportedAndEmptied(): Promise<[string, Blob]> {
    const backend = await tab();
    const id = await begin(backend);
    await (await watch(backend, id)).play('go 4');
    await backend.progress.save('puzzles', 'abc', true);
    const file = await backend.local.exportAll();
    connections.pop()?.close();
    vi.stubGlobal('indexedDB', new IDBFactory());
    return [id, file];
  }

  test('bring everything to another browser, once', async () => {
    const [id, file] = await exportedAndEmptied();
    const backend = await tab();
    expect(await backend.local.importAll(file)).toEqual({ tables: 1, progress: 1 });
    expect(await backend.local.importAll(file)).toEqual({ tables: 0, progress: 0 });
    expect(await backend.myTables()).toMatchObject([{ id, my_turn: true }]);
    expect([(await backend.guest.get()).name, await backend.progress.load('puzzles')]).toEqual(['Mina', { abc: true }]);
  });

  test('lose no move, whichever copy of a game went on', async () => {
    const [id, early] = await exportedAndEmptied();
    async function playedOn(move: string) {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const backend = await tab();
      await backend.local.importAll(early);
      const page = await watch(backend, id);
      await page.play(move);
      page.close();
      return backend;
    }
    const later = await (await playedOn('go 5')).local.exportAll();
    const here = await playedOn('go 2');
    expect((await here.local.importAll(early)).tables).toBe(0);
    expect([(await here.local.importAll(later)).tables, (await here.local.importAll(later)).tables]).toEqual([1, 0]);
    const games = await Promise.all((await here.myTables()).map((each) => movesOf(here, each.id)));
    expect(games.map(String).sort()).toEqual(['go 4,go 2', 'go 4,go 5']);
  });

  test('keep both copies of a game from a real table that differ', async () => {
    const { progress, local } = await tab();
    await progress.save('real-games', 'a', { id: 'a', names: [], winners: null, updatedAt: 2, data: 'there' });
    const file = await local.exportAll();
    expect((await local.importAll(file)).progress).toBe(0);
    await progress.save('real-games', 'a', { id: 'a', names: [], winners: null, updatedAt: 1, data: 'here' });
    expect([(await local.importAll(file)).progress, (await local.importAll(file)).progress]).toEqual([1, 0]);
    const games = Object.entries(await progress.load<{ id: string; data: string }>('real-games'));
    expect(games.map(([key, { id, data }]) => key === id && data)).toEqual(['here', 'there']);
  });

  test('open a file of version 1 whole, and its game goes on', async () => {
    const backend = await tab();
    const file = new Blob([readFileSync('../tests/store/released/backup-1.json', 'utf8')]);
    expect(await backend.local.importAll(file)).toEqual({ tables: 2, progress: 1 });
    const [going, finished] = await backend.myTables();
    expect(await (await backend.table(finished?.id ?? '').record()).text()).toMatch(
      /Players: 민아[^]*Undos: 1[^]*home/,
    );
    const page = await watch(backend, going?.id ?? '');
    expect(page.table).toMatchObject({ game: 'gearworks', my_seats: [0, 1], status: 'playing' });
    await page.play(page.table.legal_moves[0] ?? '');
  });

  test('refuse a file that was saved in another encoding, whose names would be spoilt', async () => {
    const [before, after] = (await (await exportedAndEmptied())[1].text()).split('Jun');
    const inCp949 = new Blob([before ?? '', Buffer.from([0xc1, 0xd8]), after ?? '']);
    await expect((await tab()).local.importAll(inCp949)).rejects.toMatchObject(refusal('not_a_backup'));
  });

  test('leave out a game from a real table that the home page could not list', async () => {
    const backup = JSON.parse(await (await exportedAndEmptied())[1].text());
    backup.progress['real-games/a'] = { id: 'a' };
    const { local, progress } = await tab();
    await expect(local.importAll(new Blob([JSON.stringify(backup)]))).rejects.toMatchObject(refusal('backup_damaged'));
    expect([await progress.load('real-games'), await progress.load('puzzles')]).toEqual([{}, { abc: true }]);
  });

  test('name what is wrong with a file, and keep what is sound in it', async () => {
    const [id, file] = await exportedAndEmptied();
    const [{ local, myTables }, text] = [await tab(), await file.text()];
    const backup = JSON.parse(text);
    const illegal = JSON.parse(JSON.stringify(backup.tables[id]).replace('go 4', 'go 40'));
    const cases = {
      not_a_backup: text.slice(0, -9),
      backup_newer: JSON.stringify({ ...backup, version: 2 }),
      backup_damaged: JSON.stringify({ ...backup, tables: { ['b'.repeat(20)]: illegal, c: null, ...backup.tables } }),
    };
    for (const [error, content] of Object.entries(cases))
      await expect(local.importAll(new Blob([content]))).rejects.toMatchObject(refusal(error));
    expect(await myTables()).toMatchObject([{ id }]);
  });
});

test('a long log comes in pages, with all of the game in the first', async () => {
  const backend = await tab();
  const id = await begin(backend);
  const early = await watch(backend, id);
  await early.play('go 2');
  early.close();
  for (let count = 0; count < 100; count++) await backend.table(id).allowHints(0, count % 2 === 0);
  const { table } = await watch(backend, id);
  const [game, own] = ['game', 'table'].map((kind) => early.log.filter(({ source }) => source === kind));
  expect(table.events.slice(0, -100)).toEqual(game);
  expect(await backend.table(id).earlierEvents(table.earlier ?? 0)).toEqual({ events: own, earlier: 0 });
});

test('an accuracy is worked out once, and follows its game through an export', async () => {
  const backend = await tab();
  const id = await begin(backend, { seats: ['me', 'greedy'], names: null, auto_forced: true });
  const early = await backend.local.exportAll();
  const page = await watch(backend, id);
  for (let count = 0; count < 5; count++) {
    await until(() => expect(page.table.turn === 0 && !page.table.automatic).toBe(true));
    await page.play(page.table.legal_moves[0] ?? '');
  }
  await backend.table(id).resign(0);
  await until(() => expect(page.table.is_over).toBe(true));
  expect(await backend.accuracy.history('hare-tortoise')).toEqual({ games: [], deleted: [], unreviewed: [id] });
  await expect(backend.accuracy.review(id, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  const summary = await backend.accuracy.review(id);
  expect(summary).toMatchObject({ table_id: id, decisions: 5, accuracy: expect.any(Number) });
  expect(await backend.accuracy.review(id, AbortSignal.abort())).toEqual(summary);
  expect(await backend.results.tally('hare-tortoise')).toEqual({ games: 1, wins: 0, opponents: {} });
  const file = await backend.local.exportAll();
  page.close();

  // Here the same game ended otherwise, so the file's comes under another id.
  vi.stubGlobal('indexedDB', new IDBFactory());
  const other = await tab();
  await other.local.importAll(early);
  await other.table(id).end();
  await other.local.importAll(file);
  const copy = (await other.myTables()).find((table) => table.id !== id)?.id;
  const expected = { games: [{ ...summary, table_id: copy }], deleted: [], unreviewed: [id] };
  expect(await other.accuracy.history('hare-tortoise')).toEqual(expected);

  const spoilt = { ...JSON.parse(await file.text()), progress: { [`accuracy/${id}`]: { ...summary, slips: 1 } } };
  await expect(other.local.importAll(new Blob([JSON.stringify(spoilt)]))).rejects.toMatchObject(
    refusal('backup_damaged'),
  );
  expect(await other.accuracy.history('hare-tortoise')).toEqual(expected);
});
