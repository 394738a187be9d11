<!-- @component The board itself: landscape, lane and squares, of which those within reach are lit.  -->
<script lang="ts">
  import { onMount } from 'svelte';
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

  const PLANTS: PlantKind[] = ['grass', 'daisies', 'toadstool', 'grass', 'tulips', 'bush', 'daisies'];
  const BARE_SHARE = 0.3;

  /** The same meadow on every screen, with no pattern that the eye would catch. */
  function plantAt(index: number): PlantKind | undefined {
    const scatter = Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
    return PLANTS[Math.floor((scatter / (1 - BARE_SHARE)) * PLANTS.length)];
  }

  /** Start and Home are larger than the other squares. */
  function scaleOf(index: number): number {
    return index === 0 || (index === home && !squares[index]?.stone) ? 1.25 : 1;
  }

  // The scenery follows the first frame, so that a slow phone can be played on sooner.
  let planted = $state(false);
  onMount(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => (planted = true)));
    return () => cancelAnimationFrame(frame);
  });

  const plantHeight = $derived(Math.min(lane.vergeHeight * 1.25, lane.size * 0.68));
  const finishLine = $derived.by(() => {
    const [from, to] = [pointOf(lane, home - 1), pointOf(lane, home)];
    const { x, y } = pointOf(lane, home - 0.54);
    return `translate(${x} ${y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  });
</script>

<svg aria-hidden="true">
  {#if planted}<Horizon {width} height={skyHeight} />{/if}
  {#if planted && skyHeight > 40}
    <g transform="translate({width * 0.22} {skyHeight * 0.6}) scale({skyHeight / 150})"><LeapingHare /></g>
    <g transform="translate({width * 0.72} {skyHeight * 0.72}) scale({skyHeight / 210})"><Tortoise /></g>
  {/if}
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path
      d={lane.path}
      stroke="var(--ht-lane-edge)"
      stroke-width={lane.size * 0.77 + Math.max(2.5, lane.size * 0.08)}
    />
    <path d={lane.path} stroke="var(--ht-lane)" stroke-width={lane.size * 0.77} />
  </g>
  {#if planted && plantHeight > 13}
    {#each lane.verges as { x, y }, index (index)}
      {const kind = $derived(plantAt(index))}
      {#if kind}
        <g transform="translate({x} {y + plantHeight * 0.22}) scale({plantHeight / 100})"><Plant {kind} /></g>
      {/if}
    {/each}
  {/if}
  <g transform="{finishLine} scale({lane.size / 100})" stroke-width="12">
    <path stroke={paint.cream} d="M-6-48V48M6-48V48" />
    <path stroke={paint.ink} stroke-dasharray="12" d="M-6-48V48M6-36V48" />
  </g>

  {#each lit as square (square)}
    {const { x, y } = $derived(pointOf(lane, square))}
    <circle
      class="light"
      cx={x}
      cy={y}
      r={lane.size * 0.57 * scaleOf(square)}
      stroke-width={Math.max(2, lane.size * 0.075)}
      data-lit={square}
    />
  {/each}
  {#each squares as square, index (index)}
    {const { x, y } = $derived(pointOf(lane, index))}
    {const scale = $derived((lane.size / 100) * scaleOf(index) * (lit.includes(index) ? 0.9 : 1))}
    <g transform="translate({x} {y}) scale({scale})" data-square={index}>
      <Stone {square} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .light {
    fill: #fff;
    stroke: #ec4a12;
  }
</style>
