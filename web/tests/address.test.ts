import { addressOf, currentPath } from '$kit/address';
import { afterEach, expect, test } from 'vitest';

const ROOT = `${location.origin}/games/hanpan/`;
const STATIC_SITE = '<meta name="hanpan-engine" content="engine/0/">';
const SERVER = '<base href="/games/hanpan/">';

function visit(head: string, address: string): void {
  document.head.innerHTML = head;
  history.replaceState(null, '', address);
}

afterEach(() => visit('', '/'));

test.each([
  ['./', '', ''],
  ['t/abc/replay', 't/abc/replay', '?page=t/abc/replay'],
  ['analysis/gearworks#r=AA&at=2', 'analysis/gearworks#r=AA&at=2', '?page=analysis/gearworks#r=AA&at=2'],
  ['puzzles/gearworks?theme=x', 'puzzles/gearworks?theme=x', '?page=puzzles/gearworks&theme=x'],
])('the address of "%s", from any screen', (path, served, onSite) => {
  visit(SERVER, `${ROOT}rules/gearworks`);
  expect(addressOf(path)).toBe(ROOT + served);
  visit(STATIC_SITE, `${ROOT}index.html?page=rules/gearworks#x`);
  expect(addressOf(path)).toBe(ROOT + onSite);
});

test.each([`${ROOT}?page=t/abc#x`, `blob:${location.origin}/1234`])('the whole address %s is kept', (address) => {
  visit(STATIC_SITE, ROOT);
  expect(addressOf(address)).toBe(address);
});

test.each([
  [SERVER, 'puzzles/gearworks/?page=x', 'puzzles/gearworks'],
  [STATIC_SITE, '', ''],
  [STATIC_SITE, 'index.html?page=t/abc#x', 't/abc'],
  [STATIC_SITE, '?utm_source=chat&page=puzzles%2Fgearworks%2F&fbclid=1', 'puzzles/gearworks'],
])('with %s, the address "%s" names the path "%s"', (head, address, path) => {
  visit(head, ROOT + address);
  expect(currentPath()).toBe(path);
});
