import { expect, test, vi } from 'vitest';
import type { LastTable } from '../src/backend/groups';
import type { GameInfo } from '../src/backend/types';
import { prefill } from '../src/screens/group/next-table';
import { Draft } from '../src/screens/setup/draft.svelte';
import { games } from './catalogue';

vi.mock('../src/common/bots', () => ({ EASY_BOT: 'level1', nearestBot: (bot: string) => bot }));

function nextTable(id: string, last: Partial<LastTable>) {
  const game = games.find((each) => each.id === id) as GameInfo;
  const draft = new Draft(game, 'Mina');
  const plain = { companions: [], options: {}, shuffle: false, turn_seconds: null, by_days: false, rated: false };
  prefill(draft, game, { bots: [null, null], option_holders: [], ...plain, ...last });
  return draft.toTable();
}

test("a group's next table has the last one's seats, rules and clock", () => {
  const clock = { shuffle: true, turn_seconds: 86400, by_days: true };
  const last = { bots: ['level4', null, null, null], companions: ['Jun'], options: { grid: 'small' }, ...clock };
  const seated = { seats: ['me', 'me', 'open', 'level4'], names: [null, 'Jun', null, null] };
  expect(nextTable('gearworks', last)).toMatchObject({ ...seated, options: { grid: 'small' }, ...clock });
});

test('in a game with fewer seats the bots give way to the people', () => {
  const bots = ['level4', 'level5', 'level6', null, null, null];
  expect(nextTable('gearworks', { bots }).seats).toEqual(['me', 'open', 'open', 'level4']);
});

test('after a game alone with bots there is a seat for a friend', () => {
  expect(nextTable('hare-tortoise', { bots: [null, 'level4'] }).seats).toEqual(['me', 'open', 'level4']);
});

test('a rule that is not for so many players is not carried over', () => {
  const runners = (bots: null[]) => nextTable('hare-tortoise', { bots, options: { runners: 'two' } }).options?.runners;
  expect([runners([null, null]), runners([null, null, null])]).toEqual(['two', undefined]);
});

test('a head start stays with its player, unless that is one of several friends', () => {
  const lettuces = (last: Partial<LastTable>) => nextTable('hare-tortoise', last).options?.lettuces;
  const options = { lettuces: ['1', '3', '2'] };
  const withBot = lettuces({ bots: [null, 'level4', null], options, option_holders: ['friend', 'bot', 'me'] });
  expect(withBot).toEqual(['2', '1', '3']);
  const withFriends = lettuces({ bots: [null, null, null], options, option_holders: ['friend', 'friend', 'me'] });
  expect(withFriends).toEqual(['2', '3', '3']);
});

test('the tinkerers and the rated switch are kept', () => {
  const option = games.flatMap(({ options }) => options).find(({ name }) => name === 'tinkerers');
  const [theirs = '', mine = ''] = option?.values.filter((value) => !option.repeatable.includes(value)) ?? [];
  const last: Partial<LastTable> = { options: { tinkerers: [theirs, mine] }, option_holders: ['friend', 'me'] };
  const expected = { options: { tinkerers: [mine, theirs] }, rated: true };
  expect(nextTable('gearworks', { ...last, rated: true })).toMatchObject(expected);
});
