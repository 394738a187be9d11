/** The rule book of the race. */
import type { Rulebook } from '../../rulebook';
import { say } from '../text';
import type { RaceShapes } from '../types';
import { chapters } from './chapters';
import Example from './Example.svelte';
import Picture from './Picture.svelte';
import { VOCABULARY } from './vocabulary';

const TIPS = ['lettuce', 'die', 'leap', 'count'];

export default {
  chapters,
  tips: ({ options }) => ({
    title: say('book.tips'),
    items: [...TIPS, ...(options.finish === 'stones' ? ['stones'] : [])].map((tip) => say(`tip.${tip}`)),
  }),
  credit: () => say('book.credit'),
  vocabulary: VOCABULARY,
  Picture,
  Example,
} satisfies Rulebook<RaceShapes['reference']>;
