import type { Game } from '../contract';
import Avatar from './Avatar.svelte';
import Board from './Board.svelte';
import Breakdown from './Breakdown.svelte';
import { SHORTCUTS } from './Keys.svelte';
import { AS_ON_THE_BOX } from './numbering';
import RaceCard from './RaceCard.svelte';
import { duration } from './timeline';
import type { RaceShapes } from './types';
import { moveName, questions } from './words';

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
  switches: { [AS_ON_THE_BOX]: false },
} satisfies Game<RaceShapes>;
