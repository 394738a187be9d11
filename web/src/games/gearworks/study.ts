import type { Study } from '../contract';
import type { Gearworks } from './shapes';
import Editor from './study/Editor.svelte';
import { dealt, emptySetup, faultOf, fitted, withSeats, type Setup } from './study/setup';

export default {
  Editor,
  emptySetup,
  withSeats,
  fitted,
  faultOf,
  dealt,
  lesson: {
    options: { tinkerers: ['none', 'none'] },
    setup: {
      round: 3,
      grid: { A2: '3r', B1: '7g', D4: '5b', E3: '2s' },
      players: [
        { hand: ['1b', '2g', '4g', '5y', '7s', '9r', '9b'], plans: ['B+2'] },
        { hand: ['1y', '2b', '6g', '8r'], plans: ['D+4'], sparks: 1 },
      ],
    },
    beats: [
      { key: 'welcome' },
      { key: 'place', move: 'play 5y B2' },
      { key: 'row', move: 'play 9b E2' },
      { key: 'column', move: 'play 9r B3' },
      { key: 'click', move: 'play 7s C3' },
      { key: 'spend', move: 'end' },
      { key: 'scrap', move: 'scrap 1b 2g' },
      { key: 'cover', move: 'cover 4g A2' },
      { key: 'pass', move: 'pass' },
      { key: 'build', move: 'build B+2 B 2' },
      { key: 'rounds' },
      { key: 'tinkerers' },
    ],
    replies: [
      ...['play 8r D2', 'play 2b B4', 'play 6g C2', 'play 1y A1'].flatMap((move) => [move, 'end']),
      ...['pass', 'build D+4 D 4', 'done'],
    ],
    formalities: ['end', 'done'],
  },
} satisfies Study<Gearworks, Setup>;
