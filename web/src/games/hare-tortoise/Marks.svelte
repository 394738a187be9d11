<!-- @component What is marked on the track: the last move's trail, and the square in question. -->
<script lang="ts">
  import { lookOf } from '$kit/players';
  import { paint } from './art/palette';
  import type { Chooser } from './chooser.svelte';
  import { pointOf, type Lane } from './geometry';
  import Milestones from './Milestones.svelte';
  import { lastMove } from './race';
  import type { RaceScene } from './types';

  const { lane, scene, chooser }: { lane: Lane; scene: RaceScene; chooser: Chooser } = $props();

  const journeys = $derived(lastMove(scene.log).filter((event) => event.origin !== undefined));

  /** The gaps between the squares that a runner passed. */
  function footprints(from = 0, to = 0): number[] {
    return Array.from({ length: Math.abs(to - from) }, (_, index) => Math.min(from, to) + index + 0.5);
  }

  function circle(square: number, share: number): { cx: number; cy: number; r: number } {
    const { x, y } = pointOf(lane, square);
    return { cx: x, cy: y, r: lane.size * share };
  }
</script>

<svg aria-hidden="true" fill="none">
  {#each journeys as { seat, origin, square }, index (index)}
    <g style:fill={lookOf(seat).colour} stroke="#fff" stroke-width={lane.size * 0.035} data-last-move>
      {#each footprints(origin, square) as gap (gap)}<circle {...circle(gap, 0.11)} />{/each}
      <circle
        {...circle(origin ?? 0, 0.56)}
        fill="none"
        style:stroke={lookOf(seat).colour}
        stroke-width={lane.size * 0.08}
        stroke-dasharray={lane.size * 0.147}
      />
    </g>
  {/each}
  {#if chooser.shown}
    <circle {...circle(chooser.shown.square, 0.64)} stroke="#fff" stroke-width={lane.size * 0.15} />
    <circle {...circle(chooser.shown.square, 0.64)} stroke={paint.ink} stroke-width={lane.size * 0.085} />
  {/if}
  <Milestones {lane} {scene} />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
