import { router } from '$kit/router.svelte';
import { beforeEach, expect, test, vi } from 'vitest';

addEventListener('popstate', router.onpopstate);

beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('scrollTo', vi.fn());
  router.go('first');
  router.go('board#1');
});

async function backTo(address: string): Promise<void> {
  history.back();
  await vi.waitFor(() => expect(location.pathname + location.hash).toBe(address));
}

test('Back returns to the address that a screen last had, even if it changed after a sheet', async () => {
  router.closeOnBack(vi.fn())();
  router.replace('board#2');
  router.go('next');
  await backTo('/board#2');
  await backTo('/first');
});

test('an address that is still waiting is written as the screen is left, and never onto another', async () => {
  router.replace('board#2');
  router.replaceSoon('board#3');
  router.go('next');
  await backTo('/board#3');

  vi.useFakeTimers();
  router.replaceSoon('board#4');
  router.onpopstate();
  vi.runAllTimers();
  expect(location.hash).toBe('#3');
});

test("the next screen takes over a sheet's entry if the address is the same", () => {
  router.closeOnBack(vi.fn())();
  const { length } = history;
  router.go('next');
  expect(history.length).toBe(length);
});

test("a sheet's name is kept only while it is open", async () => {
  const release = router.closeOnBack(vi.fn(), 'editor');
  router.replace('board#2');
  expect(router.sheetName).toBe('editor');
  release();
  expect(router.sheetName).toBeUndefined();

  const releaseAgain = router.closeOnBack(vi.fn(), 'editor');
  router.push('board#3');
  releaseAgain();
  await backTo('/board#2');
  expect(router.sheetName).toBeUndefined();
});
