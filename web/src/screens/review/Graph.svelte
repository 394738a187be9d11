<!-- @component Each player's winning chances, move by move. Dragging across it moves the board. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { lookOf } from '$kit/players';
  import { moveLabel } from './move-label';
  import type { ReviewState } from './review-state.svelte';

  const { reviewState }: { reviewState: ReviewState } = $props();
  const { line, review } = $derived(reviewState);

  const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 140, 30, 12];

  const last = $derived(line.steps.length - 1);
  const now = $derived(review.graph[line.index]?.chances ?? []);
  const x = (step: number): number => LEFT + ((WIDTH - LEFT - EDGE) * step) / Math.max(last, 1);
  const y = (chance = 0): number => EDGE + (HEIGHT - 2 * EDGE) * (1 - chance / 100);
  const curve = (seat: number): string => review.graph.map((point, step) => corners(point, step, seat)).join(' ');
  /** A slip that a roll follows has a corner of its own, between two steps. */
  const corners = ({ chances, after }: (typeof review.graph)[number], step: number, seat: number): string => {
    const turnsBetween = after[seat] !== chances[seat] && after[seat] !== review.graph[step + 1]?.chances[seat];
    return `${x(step)},${y(chances[seat])}${turnsBetween ? ` ${x(step + 0.5)},${y(after[seat])}` : ''}`;
  };
  const chanceText = (seat: number): string => `${line.seats[seat]?.name} ${Math.round(now[seat] ?? 0)}%`;
</script>

{#snippet token(seat: number)}
  {const { colour, ink, mark } = $derived(lookOf(seat))}
  <circle r="15" style:fill={colour} />
  <path d={mark} transform="translate(-12 -12)" style:fill={ink} />
{/snippet}

<div class="graph">
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
    {#each [0, 50, 100] as chance (chance)}
      <path class="rule" d="M{LEFT} {y(chance)}H{WIDTH - EDGE}" />
      <text x={LEFT - 7} y={y(chance) + 3} text-anchor="end">{chance}</text>
    {/each}
    <path class="cursor" d="M{x(line.index)} 2V{HEIGHT - 2}" />
    {#each line.seats.keys() as seat (seat)}
      <polyline points={curve(seat)} style:stroke={lookOf(seat).colour} />
    {/each}
    {#each [...review.turning_points, ...review.shifts] as { index, number } (index)}
      <path class="turn" d="M{x(Math.max(number - 1, 0))} 9l-4 -7h8z" />
    {/each}
    {#each now as chance, seat (seat)}
      <g transform="translate({x(line.index)} {y(chance)}) scale(0.4)">{@render token(seat)}</g>
    {/each}
  </svg>
  <input
    type="range"
    max={last}
    aria-label={t('page.replay.move')}
    aria-valuetext="{moveLabel(line)}: {[...now.keys()].map(chanceText).join(', ')}"
    bind:value={() => line.index, (index) => line.goTo(index)}
  />
</div>
<ul class="hp-list hp-row hp-hint">
  {#each now.keys() as seat (seat)}
    <li><svg viewBox="-16 -16 32 32" aria-hidden="true">{@render token(seat)}</svg> {chanceText(seat)}</li>
  {/each}
</ul>

<style>
  .graph {
    position: relative;
    border-radius: var(--radius);
    background: var(--bg);
  }

  .graph:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .graph > svg {
    display: block;
  }

  input {
    position: absolute;
    inset: 0 1% 0 7%;
    width: 92%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
  }

  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .rule {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--line-strong);
    stroke-dasharray: 3 2;
  }

  text {
    fill: var(--ink-soft);
    font-size: 10px;
  }

  .turn {
    fill: var(--bad);
  }

  ul {
    flex-wrap: wrap;
    gap: 0 12px;
    font-variant-numeric: tabular-nums;
  }

  li svg {
    width: 16px;
    vertical-align: -3px;
  }
</style>
