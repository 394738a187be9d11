import { loadGameMessages, setLanguage } from '$kit/i18n.svelte';
import { describe, expect, test } from 'vitest';
import { loadRulebook } from '../src/games/registry';
import { readAddress, rulesPath } from '../src/practice/rules-address';
import { COMMON_WORDS } from '../src/screens/rules/common-words';
import { ruleSearch } from '../src/screens/rules/search';
import { ARGUMENTS } from './arguments';
import { games } from './catalogue';

const books = await Promise.all(
  games.map(async (info) => {
    await loadGameMessages(info.id);
    const book = await loadRulebook(info.id);
    const rulesOf = (players = 4, options = {}) =>
      book.chapters({ players, options, reference: info.reference }).flatMap(({ rules }) => rules);
    return { id: info.id, info, book, rulesOf };
  }),
);
const gearworks = books.find(({ id }) => id === 'gearworks') as (typeof books)[number];

describe.each(books)('$id', ({ id, info, book, rulesOf }) => {
  test.each(['en', 'ko'] as const)('each argument finds its rule first, on a page in %s', async (language) => {
    await setLanguage(language);
    const find = ruleSearch(rulesOf(), book.vocabulary);
    const asked = Object.entries(ARGUMENTS[id] ?? {}).flatMap(([rule, questions]) =>
      questions.map((question) => ({ question, rule, found: find(question)[0]?.id })),
    );
    expect(asked.length).toBeGreaterThan(50);
    expect(asked.filter(({ rule, found }) => rule !== found).map((each) => Object.values(each).join(' | '))).toEqual(
      [],
    );
  });

  test.each(['en', 'ko'] as const)('each rule is among the answers to its own title in %s', async (language) => {
    await setLanguage(language);
    const rules = rulesOf();
    const find = ruleSearch(rules, book.vocabulary);
    expect(rules.filter((rule) => !find(rule.title).includes(rule)).map(({ title }) => title)).toEqual([]);
  });

  test('every ruling has an argument, and every term of a rule has words', () => {
    const rules = rulesOf();
    const terms = rules.flatMap(({ about, touches }) => [...about, ...touches]);
    expect(rules.filter((rule) => rule.source === 'ruling' && !ARGUMENTS[id]?.[rule.id])).toEqual([]);
    expect(terms.filter((term) => !(term in book.vocabulary || term in COMMON_WORDS))).toEqual([]);
    expect(Object.keys(book.vocabulary).filter((term) => !terms.includes(term))).toEqual([]);
  });

  test.each(['en', 'ko'] as const)('all players and options have the same rules, worded in %s', async (language) => {
    await setLanguage(language);
    const ids = [...new Set(rulesOf().map((rule) => rule.id))];
    const choices = info.options.filter(({ per_seat }) => !per_seat);
    const configs = [
      ...info.players.map((players) => rulesOf(players)),
      ...choices.flatMap(({ name, values }) => values.slice(1).map((value) => rulesOf(2, { [name]: value }))),
    ];
    for (const rules of configs) {
      expect(rules.map((rule) => rule.id)).toEqual(ids);
      expect(JSON.stringify(rules)).not.toMatch(/undefined|NaN/);
    }
  });

  test.each(['', '  ', '?!', 'zzzz', '(((', '뷁뷁'])('"%s" finds nothing', (question) => {
    expect(ruleSearch(rulesOf(), book.vocabulary)(question)).toEqual([]);
  });
});

test.each([
  ['hare-tortoise', 'tortiose', 'tortoise'],
  ['hare-tortoise', 'letuces', 'lettuce'],
  ['hare-tortoise', '양베추 먹기', 'lettuce'],
  ['hare-tortoise', '거붂이는', 'tortoise'],
  ['gearworks', 'sprak limit', 'sparks'],
  ['gearworks', 'contrapption list', 'plans'],
  ['gearworks', '스파그 최대', 'sparks'],
])('in %s, "%s" is understood despite its typo', (game, question, rule) => {
  const { book, rulesOf } = books.find(({ id }) => id === game) as typeof gearworks;
  expect(ruleSearch(rulesOf(), book.vocabulary)(question)[0]?.id).toBe(rule);
});

test('alone, a tie is the tie with the Rival', () => {
  expect(ruleSearch(gearworks.rulesOf(1), gearworks.book.vocabulary)('tie')[0]?.id).toBe('rival_tie');
});

test.each([
  [{ hare: 'passing' }, 'rabbit', 'passing'],
  [{ hare: 'passing' }, '토끼 칸', 'passing'],
  [{ runners: 'two' }, '골인 조건', 'two_finish'],
  [{ runners: 'two' }, 'when does the game end', 'two_end'],
])('in a race with %o, "%s" finds the rule of that edition', (options, question, rule) => {
  const { book, rulesOf } = books.find(({ id }) => id === 'hare-tortoise') as typeof gearworks;
  expect(ruleSearch(rulesOf(2, options), book.vocabulary)(question)[0]?.id).toBe(rule);
});

test("a race's address never asks for an impossible game", () => {
  const { info } = books.find(({ id }) => id === 'hare-tortoise') as typeof gearworks;
  const runners = (query: string) => readAddress(info, new URL(query, 'https://hanpan.test/')).config.options.runners;
  const asked = ['?players=2&runners=two', '?players=3&runners=two', '?players=2&runners=two&finish=stones'];
  expect(asked.map(runners)).toEqual(['two', 'one', 'one']);
});

test('an address without players has as many as its options need', () => {
  const read = (game: string, query: string) =>
    readAddress((books.find(({ id }) => id === game) as typeof gearworks).info, new URL(query, 'https://hanpan.test/'));
  expect(read('hare-tortoise', '?runners=two').config).toEqual({ players: 2, options: { runners: 'two' } });
  expect(read('hare-tortoise', '?hare=passing').config).toEqual({ players: 4, options: { hare: 'passing' } });
  expect(read('gearworks', '?rival=hard').config).toEqual({ players: 1, options: { rival: 'hard' } });
});

test("an edition's wording of a rule is not given as the printed rule", () => {
  const { rulesOf } = books.find(({ id }) => id === 'hare-tortoise') as typeof gearworks;
  const standard = new Map(rulesOf(2).map(({ id, text }) => [id, text]));
  const reworded = [{ runners: 'two' }, { hare: 'passing' }]
    .flatMap((options) => rulesOf(2, options))
    .filter(({ id, text }) => text !== standard.get(id));
  expect(reworded.map(({ id }) => id)).toContain('aim');
  expect(reworded.filter(({ source }) => source === 'printed').map(({ id }) => id)).toEqual([]);
});

test('the checklist follows the grid', () => {
  const steps = (grid: string) => gearworks.rulesOf(2, { grid }).find(({ id }) => id === 'setup')?.list?.items;
  expect(steps('full')).toContain('Turn up a gear card on each of A2, B1, D4 and E3.');
  expect(steps('small')).toContain('Turn up a gear card on each of A2, B1, C4 and D3.');
});

describe('the address', () => {
  const read = (path: string) => readAddress(gearworks.info, new URL(path, 'https://hanpan.test/'));

  test('holds the players, the options and the rule', () => {
    const config = { players: 1, options: { grid: 'small', rival: 'hard' } };
    const path = rulesPath(gearworks.info, config, 'rival_tie');
    expect(path).toBe('rules/gearworks?players=1&grid=small&rival=hard#rival_tie');
    expect(read(path)).toEqual({ config, rule: 'rival_tie' });
    expect(read('?page=rules/gearworks&players=1&grid=small&rival=hard#rival_tie.')).toEqual(read(path));
  });

  test('falls back on the usual for what the game does not have', () => {
    const usual = { config: { players: 4, options: {} }, rule: '' };
    expect(read('?players=9&grid=huge&rival=hard&tinkerers=none#"]')).toEqual(usual);
    expect(rulesPath(gearworks.info, { players: 4, options: { grid: 'full' } })).toBe('rules/gearworks');
  });
});
