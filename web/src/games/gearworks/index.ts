import type { Game } from '../contract';
import Board from './Board.svelte';
import { Breakdown, Reference } from './deferred';
import { duration } from './effects';
import { isMinor } from './history';
import type { Gearworks } from './shapes';
import { AUTO_END } from './turn/turn.svelte';
import { moveText, questions } from './text';

const KEYS = { '1–9': 'card', p: 'main', g: 'buy_card', n: 'buy_plan', x: 'scrap', Escape: 'cancel' };

export default {
  Board,
  Reference,
  Breakdown,
  duration,
  isMinor,
  moveText,
  questions,
  shortcuts: Object.entries(KEYS).map(([key, name]) => ({ key, label: `gearworks.page.key.${name}` })),
  switches: { [AUTO_END]: true },
} satisfies Game<Gearworks>;
