<!-- @component The board itself: landscape, lane and squares, of which those within reach are lit.  -->
<script lang="ts">
  import Horizon from './art/Horizon.svelte';
  import LeapingHare from './art/LeapingHare.svelte';
  import { paint } from './art/palette';
  import Plant, { type PlantKind } from './art/Plant.svelte';
  import Stone from './art/Stone.svelte';
  import Tortoise from './art/Tortoise.svelte';
  import { pointOf, type Lane } from './geometry';
  import type { SquareFacts } from './types';

  interface Props {
    lane: Lane;
    squares: SquareFacts[];
    home: number;
    width: number;
    skyHeight: number;
    lit: number[];
  }

  const { lane, squares, home, width, skyHeight, lit }: Props = $props();

  const PLANTS = [
    'grass',
    'daisies',
    null,
    'toadstool',
    'grass',
    null,
    'tulips',
    'bush',
    null,
    'daisies',
    'grass',
  ] as const;
  const SMALLEST_NUMBERED = 38;

  const plantAt = (index: number): PlantKind | null => PLANTS[(index * 4) % PLANTS.length] ?? null;
  const plantHeight = $derived(Math.min(lane.vergeHeight * 1.25, lane.size * 0.8));
  const everyIndex = $derived(lane.size >= SMALLEST_NUMBERED ? 1 : 10);
  const indexSize = $derived(Math.max(8.5, lane.size * 0.19));
  const finishLine = $derived.by(() => {
    const [from, to] = [pointOf(lane, home - 1), pointOf(lane, home)];
    const { x, y } = pointOf(lane, home - 0.54);
    return `translate(${x} ${y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  });
</script>

<svg aria-hidden="true">
  <Horizon {width} height={skyHeight} />
  {#if skyHeight > 40}
    <g transform="translate({width * 0.22} {skyHeight * 0.6}) scale({skyHeight / 150})"><LeapingHare /></g>
    <g transform="translate({width * 0.72} {skyHeight * 0.72}) scale({skyHeight / 210})"><Tortoise /></g>
  {/if}
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d={lane.path} stroke="var(--ht-lane-edge)" stroke-width={lane.size * 0.86} />
    <path d={lane.path} stroke="var(--ht-lane)" stroke-width={lane.size * 0.77} />
  </g>
  {#if plantHeight > 8}
    {#each lane.verges as { x, y }, index (index)}
      {const kind = $derived(plantAt(index))}
      {#if kind}
        <g transform="translate({x} {y + plantHeight * 0.28}) scale({plantHeight / 100})"><Plant {kind} /></g>
      {/if}
    {/each}
  {/if}
  <g transform="{finishLine} scale({lane.size / 100})" stroke-width="12">
    <path stroke={paint.cream} d="M-6-48V48M6-48V48" />
    <path stroke={paint.ink} stroke-dasharray="12" d="M-6-48V48M6-36V48" />
  </g>
  {#each lit as square (square)}
    {const { x, y } = $derived(pointOf(lane, square))}
    <g transform="translate({x} {y}) scale({lane.size / 100})" data-lit={square}>
      <circle r="74" fill="#fff3a8" opacity=".5" />
      <circle r="59" fill="#fff" stroke="#ff8a00" stroke-width="7" />
    </g>
  {/each}
  {#each squares as square, index (index)}
    {const { x, y } = $derived(pointOf(lane, index))}
    {const large = $derived(square.kind === 'start' || (square.kind === 'home' && !square.stone))}
    <g transform="translate({x} {y}) scale({(lane.size / 100) * (large ? 1.25 : lit.includes(index) ? 0.9 : 1)})">
      <Stone {square} />
    </g>
  {/each}
  <!-- A square's index is a small white milestone at its corner; a number square's rank is large, on gold. -->
  {#each lane.squares.slice(0, home) as { x, y }, index (index)}
    {#if index > 0 && index % everyIndex === 0}
      <g transform="translate({x - lane.size * 0.38} {y - lane.size * 0.47}) scale({indexSize / 10})">
        <path fill="#fff" stroke={paint.ink} stroke-width=".7" d="M-7.5 5.5V-1C-7.5-9 7.5-9 7.5-1V5.5Z" />
        <text y="3.5" fill={paint.ink}>{index}</text>
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  text {
    font-size: 10px;
    font-weight: 600;
    letter-spacing: -0.5px;
    text-anchor: middle;
  }
</style>
