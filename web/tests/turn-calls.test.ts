import { loadMessages } from '$kit/i18n.svelte';
import { flushSync, mount, unmount } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { PushApi } from '../src/backend/backend';
import { guest } from '../src/common/guest.svelte';
import NotifyBanner from '../src/table/NotifyBanner.svelte';
import { reach } from '../src/table/reach.svelte';
import Seen from '../src/table/Seen.svelte';
import { person, table } from './fakes';

vi.hoisted(() => vi.stubGlobal('isSecureContext', true));
await loadMessages('notify');
const target = document.body;
const known = { is_subscribed: true, unreached: [1], url: 'https://games.example.org/t/abc' };

async function wait(seconds: number): Promise<void> {
  flushSync();
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  flushSync();
}

test.each([
  ['is away and not reached', false, [1], true],
  ['is at the table', true, [1], false],
  ['gets notifications', false, [], false],
])('in a live game, a message after 15 s for a player who %s', async (_, connected, unreached, isOffered) => {
  reach.known = { ...known, unreached };
  const seats = [person('Mina'), person('Jun', { connected })];
  const banner = mount(NotifyBanner, { target, props: { table: table({ turn: 1, seats }) } });
  onTestFinished(() => unmount(banner));
  await wait(14);
  expect(target.textContent).not.toContain('Tell them');
  await wait(2);
  expect(target.textContent.includes('Tell them')).toBe(isOffered);
});

test('a screen that nobody has touched for 5 minutes stops holding back the reminder, until a touch', async () => {
  vi.spyOn(document, 'hasFocus').mockReturnValue(true);
  guest.name = 'Mina';
  const seen = vi.fn(async () => undefined);
  const api = { seen, reach: async () => known } as unknown as PushApi;
  const watcher = mount(Seen, { target, props: { api, table: table({ seconds_left: 3600 }) } });
  onTestFinished(() => unmount(watcher));
  const isHeldBackOver = async (seconds: number) => {
    seen.mockClear();
    await wait(seconds);
    return seen.mock.calls.length > 0;
  };
  await wait(240);
  expect(await isHeldBackOver(61)).toBe(true);
  expect(await isHeldBackOver(600)).toBe(false);
  dispatchEvent(new Event('pointerdown'));
  expect(await isHeldBackOver(1)).toBe(true);
});
