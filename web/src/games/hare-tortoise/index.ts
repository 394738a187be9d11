/** What a table needs of this game. */
import type { Game } from '../contract';
import Avatar from './Avatar.svelte';
import Board from './Board.svelte';
import { Breakdown, RaceCard } from './deferred';
import { SHORTCUTS } from './KeyboardShortcuts.svelte';
import { BOX_NUMBERS } from './numbering';
import { moveName, questions } from './text';
import { duration } from './timeline';
import type { RaceShapes } from './types';

export default {
  Board,
  Reference: RaceCard,
  Breakdown,
  Avatar,
  duration,
  isMinor: () => false,
  moveText: moveName,
  questions,
  shortcuts: SHORTCUTS,
  switches: { [BOX_NUMBERS]: false },
} satisfies Game<RaceShapes>;
