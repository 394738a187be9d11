import { beforeEach, expect, test, vi } from 'vitest';
import { useBackend, type Backend } from '../src/backend/backend';
import { deviceProgress } from '../src/backend/server/device-progress';
import type { Decision } from '../src/backend/types';
import type { Line } from '../src/practice/line.svelte';
import { puzzleOfTheDay } from '../src/screens/puzzles/daily';
import { keepSlips, loadSlips } from '../src/screens/puzzles/slips';
import { loadStreak, markDay, today } from '../src/screens/puzzles/streak';

const PUZZLES = Array.from({ length: 110 }, (_, number) => ({ id: `p${number}` }));

function calendar(puzzles: { id: string; added?: string }[], first: string, days: number): (string | undefined)[] {
  const dayAfter = (count: number) => new Date(Date.parse(first) + count * 864e5).toISOString().slice(0, 10);
  return Array.from({ length: days }, (_, count) => puzzleOfTheDay(puzzles, dayAfter(count))?.id);
}

beforeEach(() => useBackend({ progress: deviceProgress } as Backend));

test('a round of days has each puzzle once, whatever their order in the file', () => {
  const days = calendar(PUZZLES, '2026-01-01', 220);
  expect([new Set(days.slice(0, 110)).size, new Set(days.slice(110)).size]).toEqual([110, 110]);
  expect(days.slice(0, 110)).not.toEqual(days.slice(110));
  expect(calendar([...PUZZLES].reverse(), '2026-01-01', 220)).toEqual(days);
});

test('added puzzles change no day before the next round, and then come up', () => {
  const more = [{ id: 'new', added: '2026-05-01' }, ...PUZZLES];
  expect(calendar(more, '2026-01-01', 220)).toEqual(calendar(PUZZLES, '2026-01-01', 220));
  expect(calendar(more, '2026-08-09', 111)).toContain('new');
});

test('there is a puzzle whatever the clock says, and if all are new', () => {
  expect(puzzleOfTheDay(PUZZLES, '1970-01-01')).toBeDefined();
  expect(puzzleOfTheDay([{ id: 'new', added: '2030-01-01' }], '2027-01-01')?.id).toBe('new');
  expect(puzzleOfTheDay([], '2027-01-01')).toBeUndefined();
});

test("a streak counts the device's days in a row, and lasts until a whole day is missed", async () => {
  const streakAt = (day: number, hour: number) => {
    vi.setSystemTime(new Date(2027, 0, day, hour, 30));
    return loadStreak();
  };
  for (const day of ['2026-12-29', '2026-12-31', '2027-01-01']) await markDay(day, 'gearworks', 'solved');
  await markDay('2027-01-01', 'hare-tortoise', 'solved');
  expect(await streakAt(1, 23)).toMatchObject({ days: 2, solvedToday: ['gearworks', 'hare-tortoise'] });
  expect(await streakAt(2, 0)).toMatchObject({ days: 2, solvedToday: [] });
  expect(await streakAt(3, 0)).toMatchObject({ days: 0, solvedToday: [] });
  await markDay(today(), 'gearworks', 'solved');
  expect(await loadStreak()).toMatchObject({ days: 1, solvedToday: ['gearworks'] });
});

test("a day's puzzle counts only if it is solved before its answer is shown", async () => {
  for (const result of ['shown', 'solved'] as const) await markDay(today(), 'gearworks', result);
  expect(await loadStreak()).toEqual({ days: 0, solvedToday: [], shownToday: ['gearworks'] });
  for (const result of ['solved', 'shown'] as const) await markDay(today(), 'hare-tortoise', result);
  expect(await loadStreak()).toEqual({ days: 1, solvedToday: ['hare-tortoise'], shownToday: ['gearworks'] });
});

function lineOf(header: string, opening = {}): Line {
  const steps = Array.from({ length: 8 }, (_, index) => ({
    view: opening,
    moves: [`go ${index}`],
  }));
  return { id: 'hare-tortoise', steps, recordOf: (moves: string[]) => header + moves.join() } as unknown as Line;
}

function decision(index: number, verdict: string, size: number): Decision {
  return { index, seat: 0, verdict, severity: size, move: `go ${index}`, best: 'home' } as unknown as Decision;
}

test("a review leaves a player's three worst slips as puzzles, once", async () => {
  const decisions = [
    decision(0, 'inaccuracy', 6),
    decision(2, 'mistake', 11),
    decision(3, 'mistake', 12),
    decision(5, 'blunder', 20),
    decision(6, 'blunder', 30),
  ];
  await keepSlips(lineOf('Acorn: '), decisions);
  await keepSlips(lineOf('도토리: '), decisions);
  const slips = await loadSlips('hare-tortoise');
  expect(slips.map(({ played }) => played)).toEqual(['go 6', 'go 5', 'go 3']);
  expect(slips[2]).toMatchObject({ record: 'Acorn: go 0,go 1,go 2', seat: 0, best: 'home' });
  expect(await loadSlips('gearworks')).toEqual([]);
});

test('only the newest slips are kept', async () => {
  for (let game = 0; game < 62; game++) {
    vi.setSystemTime(game);
    await keepSlips(lineOf(`${game}`, { game }), [decision(0, 'blunder', 20)]);
  }
  const records = (await loadSlips('hare-tortoise')).map(({ record }) => record);
  expect([records.length, records[0], records.at(-1)]).toEqual([60, '2', '61']);
});
