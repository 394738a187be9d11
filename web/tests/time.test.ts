import { expect, test } from 'vitest';
import { clockText, DAY, HOUR, timeLeftText } from '../src/common/time';

test('a clock is named in the largest unit that it fills', () => {
  expect([30, 180, 36 * HOUR, DAY, 7 * DAY].map(clockText)).toEqual(['30 s', '3 min', '36 h', '1 day', '7 days']);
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
