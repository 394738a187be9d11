import type { Deck } from '../contract';
import Cards from './deck/DeckCards.svelte';
import Keypad from './deck/DeckKeypad.svelte';

export default { Cards, Keypad } satisfies Deck;
