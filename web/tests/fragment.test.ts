/// <reference types="node" />
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readFragment, writeFragment, type Spot } from '../src/practice/fragment';

const record = new TextEncoder().encode('Game: hare-tortoise\nPlayers: 민지, Tom\n\ngo 2\ngo 5\ngo 7\n');
const spot: Spot = { at: 12, line: 1, variations: [[1, ['go 6', 'roll 4']]] };
const written = writeFragment({ record }, spot);
const ENDINGS = ['.', ')', '!!', '_', '%20look', '%EC%97%90%EC%84%9C', '?utm_source=chat', '&fbclid=a1-b'];

const stored = gunzipSync(readFileSync('../tests/store/released/0001.json.gz')).toString();
const released = Object.keys((JSON.parse(stored) as { links: object }).links).map((link) => link.split('#')[1] ?? '');

const cutsOf = (text: string) => Array.from({ length: text.length - 1 }, (_, index) => text.slice(0, index + 1));

test('a link gives back its record and its spot, whatever a chat app has added', () => {
  for (const ending of ['', 'abc', ...ENDINGS])
    expect(readFragment(written + ending)).toEqual({ ...spot, source: { record } });
});

test('a link that this release wrote keeps its meaning', () => {
  const kept =
    'g=eyJhdCI6MTIsImxpbmUiOjEsInZhcmlhdGlvbnMiOltbMSxbImdvIDYiLCJyb2xsIDQiXV1dfQpHYW1lOiBoYXJlLXRvcnRvaXNlClBsYXllcnM6IOuvvOyngCwgVG9tCgpnbyAyCmdvIDUKZ28gNwo.02889f92';
  expect(readFragment(kept)).toEqual({ ...spot, source: { record } });
});

test('a link is refused if it is cut anywhere, or has lost or changed any one character', () => {
  const damaged = cutsOf(written).flatMap((start) => {
    const rest = written.slice(start.length + 1);
    return [start, start + rest, start + (written[start.length] === 'a' ? 'b' : 'a') + rest];
  });
  expect(damaged.filter((each) => readFragment(each, true))).toEqual([]);
});

test("a table's link that is cut leads to no other step of its game", () => {
  const whole = writeFragment({ table: 'abc234' }, { at: 12, seat: 1 });
  expect(readFragment(`${whole}.`)).toEqual({ at: 12, seat: 1, source: { table: 'abc234' } });
  for (const cut of cutsOf(whole)) expect(readFragment(cut)?.source).not.toEqual({ table: 'abc234' });
});

test("the first release's links open, also with an ending", () => {
  expect(released).not.toEqual([]);
  for (const link of released) {
    const query = new URLSearchParams(link);
    const source = { record: new Uint8Array(Buffer.from(query.get('r') ?? '', 'base64url')) };
    for (const ending of ['', ...ENDINGS])
      expect(readFragment(link + ending)).toEqual({ at: Number(query.get('at')), source });
  }
});

test("the first release's links are refused when cut, unless what is left could have been written", () => {
  for (const link of released) {
    for (const cut of cutsOf(link).slice(-200)) {
      const source = readFragment(cut)?.source;
      if (!source || !('record' in source)) continue;
      expect(source.record.at(-1)).toBe(10);
      expect(cut.replace(/&at=\d+$/, '')).toBe(`r=${Buffer.from(source.record).toString('base64url')}`);
    }
  }
});

test("a review of a pasted record needs no line feed at the record's end", () => {
  const link = `r=${Buffer.from(record.slice(0, -1)).toString('base64url')}`;
  expect(readFragment(link)).toBeUndefined();
  expect(readFragment(link, true)).toEqual({ source: { record: record.slice(0, -1) } });
});
