<!-- @component An example of examples.json: a stretch of the track, its runners, and the first runner's move. -->
<script lang="ts">
  import Animal from '../art/Animal.svelte';
  import Die from '../art/Die.svelte';
  import Square from '../art/Square.svelte';
  import type { RaceShapes } from '../types';
  import { examples } from './examples.json';

  const { name, reference }: { name: string; reference: RaceShapes['reference'] } = $props();

  const STEP = 108;
  const PIXELS_A_SQUARE = 42;

  const example = $derived(examples[name as keyof typeof examples]);
  const standing = $derived(example.runners.map(({ square }) => square));
  /** With a roll, the first move leads to the hare square. */
  const [hare, face] = $derived((example.moves as string[]).map((move) => Number(move.split(' ')[1])));
  const origin = $derived((face ? hare : standing[0]) ?? 0);
  const first = $derived(Math.min(...standing, example.target));
  const squares = $derived(reference.board.slice(first, Math.max(...standing, example.target, origin) + 1));
  const x = (square: number): number => (square - first + 0.5) * STEP;
  const [from, to] = $derived([x(origin), x(example.target)]);
</script>

<svg viewBox="0 0 {squares.length * STEP} 250" width={squares.length * PIXELS_A_SQUARE} aria-hidden="true">
  {#each squares as square, at (at)}
    <g transform="translate({x(first + at)} 135)"><Square {square} /></g>
  {/each}
  {#each standing as square, seat (seat)}
    <g transform="translate({x(square)} 48) scale(.85)"><Animal {seat} /></g>
  {/each}
  {#if face}<g transform="translate({from} 46) scale(.7)"><Die {face} /></g>{/if}
  <g class={['move', { refused: 'refused' in example }]}>
    {#if from !== to}<path d="M{from} 196V218Q{from} 240 {from + Math.sign(to - from) * 22} 240H{to}" />{/if}
    <path d="M{to} 240V198m-17 18 17-18 17 18" />
  </g>
</svg>

<style>
  svg {
    max-width: 100%;
  }
  .move {
    fill: none;
    stroke: var(--good);
    stroke-width: 8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .refused {
    stroke: var(--bad);
  }
</style>
