import { loadMessages } from '$kit/i18n.svelte';
import { beforeAll, expect, test } from 'vitest';
import { Refused } from '../src/backend/errors';
import type { GameOption } from '../src/backend/types';
import { deckFragment, deckInFragment } from '../src/practice/own-deck';

const option = { cards: ['A+C', 'B+3', '1+2'], most_cards: 4 } as GameOption;
const cards = ['A+C', '1+2', 'B+3', 'B+3'];
const fragment = deckFragment(cards);

beforeAll(() => loadMessages('practice'));

test('a link opens its deck, whatever a chat app sticks to its end', () => {
  for (const end of ['', '.', '?utm_source=chat']) expect(deckInFragment(fragment + end, option)).toEqual(cards);
});

test('a link that people already have still opens', () => {
  expect(deckInFragment('#deck=AC-12-B3-B3.419a02b3', option)).toEqual(cards);
});

test('a link that is cut short or changed, or whose deck is impossible, is refused', () => {
  const cut = [...fragment].map((_, end) => fragment.slice(0, end));
  const impossible = [[], ['A+A'], [...cards, 'A+C']].map(deckFragment);
  for (const damaged of [...cut, fragment.replace('AC', '12'), ...impossible])
    expect(() => deckInFragment(damaged, option)).toThrow(Refused);
});
