/**
 * The deck of an owner's box: where it is kept, and its link. Both are stored formats.
 *
 * A link's fragment is `deck=AC-12-B3.CHECK`: each card's letters and digits, and a check of them all.
 */
import { backend } from '../backend/backend';
import { Refused } from '../backend/errors';
import type { GameInfo, GameOption } from '../backend/types';
import { t } from '$kit/i18n.svelte';
import { checkOf } from './fragment';

const KIND = 'own-decks';

export function deckOption(game: GameInfo): GameOption | undefined {
  return game.options.find(({ cards }) => cards.length);
}

/** Empty if none has been entered. */
export async function loadOwnDeck(game: string): Promise<string[]> {
  return (await backend.progress.load<string[]>(KIND))[game] ?? [];
}

/** Resolves to whether it will outlast the tab. */
export function saveOwnDeck(game: string, cards: string[]): Promise<boolean> {
  return backend.progress.save(KIND, game, cards.length ? [...cards] : undefined);
}

export function isSameDeck(one: string[], other: string[]): boolean {
  return [...one].sort().join() === [...other].sort().join();
}

const shortName = (card: string): string => card.replace(/\W/g, '');

export function deckFragment(cards: string[]): string {
  const data = cards.map(shortName).join('-');
  return `#deck=${data}.${checkOf(data)}`;
}

/** Refuses a fragment that is damaged. What a chat app has stuck to its end does no harm. */
export function deckInFragment(fragment: string, option: GameOption): string[] {
  const [, data = '', check] = /^#deck=([\w-]+)\.([\da-f]{8})/.exec(fragment) ?? [];
  const names = data.split('-');
  const cards = names.flatMap((name) => option.cards.find((card) => shortName(card) === name) ?? []);
  if (check === checkOf(data) && cards.length === names.length && cards.length <= option.most_cards) return cards;
  throw new Refused({ error: 'deck_link_damaged', params: {}, message: t('error.deck_link_damaged') });
}
