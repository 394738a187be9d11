import { afterEach, expect, test, vi } from 'vitest';
import type { Backend } from '../src/backend/backend';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const SAFARI = `${IPHONE} Version/17.5 Safari/604.1`;
const IPAD = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14; SM-S921N) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';

/** A browser whose push service gives a new address for each subscription. */
function fakeBrowser({ userAgent = ANDROID, hasPush = true, secure = true, permission = 'granted', app = false }) {
  let count = 0;
  let own: object | null = null;
  const pushManager = {
    getSubscription: async () => own,
    subscribe: vi.fn(async () => {
      const keys = { p256dh: 'p', auth: 'a' };
      return (own ??= { endpoint: `address ${++count}`, toJSON: () => ({ keys }), unsubscribe: () => (own = null) });
    }),
  };
  const worker = Promise.resolve({ pushManager });
  const serviceWorker = { ready: worker, register: () => worker, getRegistration: () => worker };
  const locks = { request: (_: string, work: () => unknown) => work() };
  vi.resetModules();
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints: 5, languages: ['en'], serviceWorker, locks });
  vi.stubGlobal('isSecureContext', secure);
  vi.stubGlobal('matchMedia', () => ({ matches: app }));
  vi.stubGlobal('Notification', { permission, requestPermission: async () => permission });
  if (hasPush) vi.stubGlobal('PushManager', {});
  return pushManager;
}

async function startPage() {
  const stored = { key: 'key', endpoint: null as string | null, language: '', is_failing: false };
  const api = {
    state: async () => stored,
    subscribe: vi.fn(async ({ endpoint, language }) => Object.assign(stored, { endpoint, language })),
    unsubscribe: async () => (stored.endpoint = null),
  };
  (await import('../src/backend/backend')).useBackend({ push: api } as unknown as Backend);
  (await import('../src/common/guest.svelte')).guest.name = 'Mina';
  return { stored, api, ...(await import('../src/common/push.svelte')), ...(await import('$kit/settings.svelte')) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

test.each([
  [null, { userAgent: IPHONE, app: true }],
  ['denied', { permission: 'denied' }],
  ['http', { userAgent: SAFARI, hasPush: false, secure: false }],
  ['kakao', { userAgent: `${IPHONE} Safari/604.1 KAKAOTALK/10.9`, hasPush: false }],
  ['in_app', { userAgent: IPHONE, hasPush: false }],
  ['in_app', { userAgent: ANDROID.replace(')', '; wv)'), hasPush: false }],
  ['home_screen', { userAgent: SAFARI, hasPush: false }],
  ['home_screen', { userAgent: IPAD, hasPush: false }],
  ['old_ios', { userAgent: IPHONE, hasPush: false, app: true }],
  ['unsupported', { hasPush: false }],
])('what stands in the way of push is %s', async (obstacle, browser) => {
  fakeBrowser(browser);
  expect((await import('$kit/push-support')).pushObstacle()).toBe(obstacle);
});

test('a subscription is stored once, follows the language, and is made anew if the server has dropped it', async () => {
  fakeBrowser({});
  const { push, stored, api, changeSettings } = await startPage();
  await push.renew();
  expect(stored.endpoint).toBeNull();
  await push.turnOn();
  await push.renew();
  expect(api.subscribe).toHaveBeenCalledOnce();
  changeSettings({ language: 'ko' });
  await push.renew();
  expect(stored).toMatchObject({ endpoint: 'address 1', language: 'ko' });
  stored.endpoint = null;
  await push.renew();
  expect(stored.endpoint).toBe('address 2');
  await push.turnOff();
  await push.renew();
  expect([stored.endpoint, push.isOn]).toEqual([null, false]);
});

test('a tab does not subscribe again after another has turned notifications off', async () => {
  fakeBrowser({});
  const { push, stored } = await startPage();
  await push.turnOn();
  localStorage.setItem('hanpan.settings', '{"notify":false}');
  stored.endpoint = null;
  await push.renew();
  expect([stored.endpoint, push.isOn]).toEqual([null, false]);
});

test('each way in which subscribing fails is told apart', async () => {
  const pushManager = fakeBrowser({});
  const { push, stored, api } = await startPage();
  const { Refused, Unreachable } = await import('../src/backend/errors');
  pushManager.subscribe.mockRejectedValueOnce(new DOMException('', 'AbortError'));
  api.subscribe.mockRejectedValueOnce(new Refused({ error: 'unknown_push_service', message: '', params: {} }));
  api.subscribe.mockRejectedValueOnce(new Unreachable());
  for (const problem of ['no_subscription', 'unknown_service', 'not_stored', null]) {
    await push.turnOn();
    expect(push.problem).toBe(problem);
  }
  stored.is_failing = true;
  await push.renew();
  expect(push.problem).toBe('undelivered');
});
