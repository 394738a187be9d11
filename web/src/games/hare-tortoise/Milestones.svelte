<!-- @component The squares' indexes: small, on white milestones, so that none is taken for a number square's rank. -->
<script lang="ts">
  import { paint } from './art/palette';
  import type { Lane } from './geometry';
  import { shownNumber } from './numbering';
  import { homeOf } from './race';
  import type { RaceScene } from './types';

  const { lane, scene }: { lane: Lane; scene: RaceScene } = $props();

  const SMALLEST_WITH_EVERY_INDEX = 38;

  const every = $derived(lane.size >= SMALLEST_WITH_EVERY_INDEX ? 1 : 10);
  const scale = $derived(Math.max(0.85, lane.size * 0.019));
  // A runner would hide one digit, and leave a wrong number.
  const covered = $derived(scene.view.runners.map(({ square }) => square));
</script>

{#each lane.squares.slice(0, homeOf(scene)) as { x, y }, index (index)}
  {#if index > 0 && shownNumber(index) % every === 0 && !covered.includes(index)}
    <g transform="translate({x - lane.size * 0.36} {y - lane.size * 0.44}) scale({scale})">
      <path fill="#fff" stroke={paint.ink} stroke-width=".7" d="M-7.5 5.5V-1C-7.5-9 7.5-9 7.5-1V5.5Z" />
      <text y="3.5" fill={paint.ink}>{shownNumber(index)}</text>
    </g>
  {/if}
{/each}

<style>
  text {
    font-size: 10px;
    font-weight: 600;
    letter-spacing: -0.5px;
    text-anchor: middle;
  }
</style>
