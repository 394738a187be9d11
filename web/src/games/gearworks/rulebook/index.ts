/** The rule book of Gearworks. */
import type { Rulebook } from '../../rulebook';
import type { Reference } from '../shapes';
import { say } from '../text';
import { chapters } from './chapters';
import Example from './Example.svelte';
import Picture from './Picture.svelte';
import { VOCABULARY } from './vocabulary';

const TIPS = ['wanted', 'click', 'last', 'cover'];
/** The Rival never passes or covers. */
const SOLO_TIPS = ['wanted', 'click'];

export default {
  chapters,
  tips: ({ players }) => ({
    title: say('book.tips'),
    items: (players > 1 ? TIPS : SOLO_TIPS).map((tip) => say(`tip.${tip}`)),
  }),
  credit: () => say('credit'),
  vocabulary: VOCABULARY,
  Picture,
  Example,
} satisfies Rulebook<Reference>;
