import { expect, test } from 'vitest';
import { clockText, DAY, HOUR, timeLeftText, urgentSeconds } from '../src/common/time';
import { table } from './fakes';

test('a clock is named in the largest unit that it fills', () => {
  expect([30, 180, 36 * HOUR, DAY, 7 * DAY].map(clockText)).toEqual(['30 s', '3 min', '36 h', '1 day', '7 days']);
});

test('a game by days turns urgent when its reminder is sent', () => {
  const paces = [DAY, 3 * DAY, 7 * DAY, null].map((turn_seconds) => ({ turn_seconds, by_days: true }));
  const hours = paces.map((pace) => urgentSeconds({ settings: { ...table().settings, ...pace } }) / HOUR);
  expect([urgentSeconds(table()), ...hours]).toEqual([10, 6, 18, 24, 24]);
});

test.each([
  [3 * DAY, '3 days'],
  [3 * DAY - 1, '2 d 23 h'],
  [DAY + HOUR - 1, '1 day'],
  [2 * HOUR - 1, '1 h'],
  [HOUR - 0.5, '59 min'],
  [59.9, '59 s'],
  [0.2, '0 s'],
])('%s s left is never shown as more: %s', (seconds, text) => {
  expect(timeLeftText(seconds)).toBe(text);
});
