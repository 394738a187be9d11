import { beforeEach, expect, test, vi } from 'vitest';
import { Unreachable } from '../src/backend/errors';
import { forget, unsent, type Change } from '../src/backend/server/device-progress';
import { ProgressSync, type Exchange } from '../src/backend/server/progress-sync';

/** By device, its guest's changes in the order of their versions. The later of two stands, and a `full` has no room. */
let stored: Record<string, Change[]>;
const exchange = vi.fn<Exchange>();
const becomeGuest = vi.fn<() => Promise<void>>();
let progress: ProgressSync;

const latest = (changes: Change[]) => [...new Map(changes.map((each) => [`${each.kind}/${each.id}`, each])).values()];
const onServer = (device: string) =>
  Object.fromEntries(latest(stored[device] ?? []).map((each) => [each.id, each.value]));

const server: Exchange = async ({ device, version, changes }) => {
  const all = (stored[device] ??= []);
  const isLater = (change: Change) => all.every((old) => old.id !== change.id || old.at < change.at);
  all.push(...changes.filter((change) => change.id !== 'full' && isLater(change)));
  const lacking = all.filter((each, index) => index >= version || changes.some(({ id }) => id === each.id));
  const refused = changes.filter(({ id }) => id === 'full').map(({ kind, id }) => [kind, id]);
  return { version: all.length, changes: latest(lacking), refused };
};

async function visitAs(device: string | null): Promise<void> {
  progress.follow({ name: device, device, progress_version: stored[device ?? '']?.length ?? 0 });
  await vi.runAllTimersAsync();
}

async function save(id: string, value: unknown, kind = 'puzzles'): Promise<boolean> {
  const saving = progress.save(kind, id, value);
  await vi.runAllTimersAsync();
  return saving;
}

beforeEach(() => {
  stored = {};
  exchange.mockReset().mockImplementation(server);
  becomeGuest
    .mockReset()
    .mockImplementation(async () => progress.follow({ name: '', device: 'new', progress_version: 0 }));
  progress = new ProgressSync(exchange, becomeGuest);
});

test('what earlier releases stored is carried over in requests that fit, and overwrites nothing', async () => {
  const solved = Array.from({ length: 900 }, (_, number) => `p${number}`);
  localStorage['hanpan.puzzles'] = JSON.stringify({ solved });
  localStorage['hanpan.own-decks'] = JSON.stringify({ gearworks: ['old'] });
  stored.mina = [{ kind: 'own-decks', id: 'gearworks', value: ['new'], at: 1 }];
  await visitAs('mina');
  expect(Object.keys(onServer('mina'))).toEqual(['gearworks', ...solved]);
  expect(await progress.load('own-decks')).toEqual({ gearworks: ['new'] });
  expect(exchange.mock.calls.map(([{ changes }]) => changes.length)).toEqual([400, 400, 101]);
  await visitAs('mina');
  expect(exchange).toHaveBeenCalledTimes(3);
});

test("a stranger's first puzzle makes them a guest, who has it again after the storage is cleared", async () => {
  await save('gearworks', true, 'known_games');
  expect(becomeGuest).not.toHaveBeenCalled();
  await save('a', true);
  localStorage.clear();
  progress.follow({ name: '', device: 'new', progress_version: 2 });
  expect(await progress.load('puzzles')).toEqual({ a: true });
});

test('a change that failed, or was made while another was on its way, is sent later', async () => {
  await visitAs('mina');
  exchange.mockRejectedValueOnce(new Unreachable());
  expect([await save('a', 1), onServer('mina')]).toEqual([true, {}]);
  exchange.mockImplementationOnce((call) => progress.save('puzzles', 'a', 2).then(() => server(call)));
  await visitAs('mina');
  expect([onServer('mina'), await progress.load('puzzles'), unsent()]).toEqual([{ a: 2 }, { a: 2 }, []]);
});

test('a value from a device whose clock is ahead can still be deleted', async () => {
  stored.mina = [{ kind: 'puzzles', id: 'a', value: 1, at: Date.now() }];
  await visitAs('mina');
  await save('a', undefined);
  expect([onServer('mina'), await progress.load('puzzles')]).toEqual([{ a: null }, {}]);
});

test('two guests on one device share nothing, and what has no room on the server waits for its own', async () => {
  await visitAs('mina');
  for (const id of ['full', 'hers']) await save(id, true);
  expect(exchange.mock.calls.map(([{ changes }]) => changes.length)).toEqual([1, 1]);
  await visitAs('tom');
  expect([await progress.load('puzzles'), onServer('tom')]).toEqual([{}, {}]);
  await visitAs('mina');
  expect(await progress.load('puzzles')).toEqual({ full: true, hers: true });
});

test('a server that has lost the progress, or the guest, is sent it again', async () => {
  await visitAs('mina');
  await save('a', true);
  stored = {};
  await visitAs('mina');
  await visitAs(null);
  await visitAs('again');
  expect([onServer('mina'), onServer('again')]).toEqual([{ a: true }, { a: true }]);
});

test('a device that was signed out from another leaves nothing to the next guest', async () => {
  await visitAs('mina');
  for (const id of ['full', 'hers']) await save(id, true);
  progress.follow({ name: null, device: null, progress_version: 0, signed_out: ['mina'] });
  await visitAs('finder');
  expect([await progress.load('puzzles'), onServer('finder')]).toEqual([{}, {}]);
  expect(Object.values(localStorage).join()).not.toMatch(/full|hers/);
});

test('without local storage, progress lasts if the server has it', async () => {
  vi.stubGlobal('localStorage', undefined);
  await visitAs('mina');
  expect([await save('a', true), await save('full', true)]).toEqual([true, false]);
  expect(await progress.load('puzzles')).toEqual({ a: true, full: true });
  vi.unstubAllGlobals();
  forget('mina');
});
