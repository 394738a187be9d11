import { expect, test } from 'vitest';
import { canAskForBot, canFindSeat, mayAnalyse, seatsOf } from '../src/table/seats';
import { withStakes } from '../src/table/votes';
import { bot, person, table } from './fakes';

test.each([
  [null, { connected: false }, true],
  [null, { connected: true }, false],
  [null, { connected: false, bot: 'level3' }, false],
  [600, { connected: false }, false],
  [600, { connected: false, timed_out: true }, true],
])('with a clock of %s and a player who is %o, a bot may be asked for: %s', (turn_seconds, jun, expected) => {
  const settings = { shuffle: false, auto_forced: true, turn_seconds, rated: false, by_days: false };
  expect(canAskForBot(table({ settings, seats: [person('Mina'), person('Jun', jun)] }), 1)).toBe(expected);
});

test.each([[{ turn_seconds: null, by_days: true }], [{ turn_seconds: 86_400, by_days: false }]])(
  'with %o, being offline is not being away, and the table says who is absent',
  (pace) => {
    const settings = { ...table().settings, ...pace };
    const offline = table({ settings, seats: [person('Mina'), person('Jun', { connected: false })], absent: [] });
    expect([seatsOf(offline)[1]?.isAway, canAskForBot(offline, 1)]).toEqual([false, false]);
    expect(canAskForBot({ ...offline, absent: [1] }, 1)).toBe(true);
  },
);

test.each([
  ['a spectator', { seat: null, my_seats: [] }, true],
  ['a seat that a vote gave', { seat_code: null }, true],
  ['a player', { seat_code: '123456' }, false],
  ['a removed player', { seat: null, my_seats: [], was_removed: true }, false],
  ["a television with a player's cookie", { seat: null }, false],
])('whether %s may look for a seat', (_, changes, expected) => {
  expect(canFindSeat(table(changes))).toBe(expected);
});

test('whoever is asked about a bot for someone is told when that costs them a rated game', () => {
  const rated = table({ settings: { ...table().settings, rated: true } });
  expect(withStakes('Late.', table(), 1)).toBe('Late.');
  expect(withStakes('Late.', rated, 1)).toMatch(/^Late\. .*Jun finishes behind/);
});

test('a game under way is analysed only if every person may have hints', () => {
  const mina = person('Mina', { hints: true });
  expect(mayAnalyse(table({ seats: [mina, bot('Pip')] }))).toBe(true);
  expect(mayAnalyse(table({ seats: [mina, person('Jun')] }))).toBe(false);
  expect(mayAnalyse(table({ seats: [mina, person('Jun')], is_over: true }))).toBe(true);
});

test("a television plays no seat, though it has a player's cookie", () => {
  expect(seatsOf(table({ seat: null, my_seats: [0] })).map(({ isMine }) => isMine)).toEqual([false, false]);
});
