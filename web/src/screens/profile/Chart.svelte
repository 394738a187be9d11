<!-- @component A figure game by game, as a line. Pointing at it, dragging or the arrow keys pick a game, told below it. -->
<script lang="ts" module>
  export interface ChartPoint {
    /** On the line. */
    value: number;
    /** The game's own figure, where the line is a mean. */
    dot?: number;
    /** The game in words. */
    text: string;
  }

  /** A level line across the chart, with an opponent's face at its end if it is their rating. */
  export interface Gridline {
    value: number;
    face?: string;
  }
</script>

<script lang="ts">
  import BotFace from '$kit/BotFace.svelte';

  interface Props {
    label: string;
    points: ChartPoint[];
    range: [low: number, high: number];
    gridlines: Gridline[];
    colour: string;
  }

  const { label, points, range, gridlines, colour }: Props = $props();
  const [HEIGHT, LEFT, EDGE, FACE] = [168, 40, 14, 22];
  const MAX_DOTTED = 40;

  let width = $state(320);
  const last = $derived(points.length - 1);
  let picked = $derived(last);
  const point = $derived(points[picked]);
  const right = $derived(width - EDGE - (gridlines.some(({ face }) => face) ? FACE + 4 : 0));
  const x = (index: number): number => (last ? LEFT + 6 + ((right - LEFT - 6) * index) / last : (LEFT + right) / 2);
  const y = (value: number): number => EDGE + ((HEIGHT - 2 * EDGE) * (range[1] - value)) / (range[1] - range[0]);
  const line = $derived(points.map(({ value }, index) => `${x(index)},${y(value)}`).join(' '));
  /** From the top, less any that would overlap the one above. */
  const spaced = $derived(
    [...gridlines]
      .sort((one, other) => other.value - one.value)
      .reduce<Gridline[]>((kept, each) => {
        const above = kept.at(-1);
        return above && y(each.value) - y(above.value) < FACE ? kept : [...kept, each];
      }, []),
  );

  function pick({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    const along = (clientX - currentTarget.getBoundingClientRect().left - x(0)) / (x(last) - x(0) || 1);
    picked = Math.min(Math.max(Math.round(along * last), 0), last);
  }
</script>

<figure style:--colour={colour}>
  <div class="plot" role="presentation" bind:clientWidth={width} onpointerdown={pick} onpointermove={pick}>
    <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} aria-hidden="true">
      {#each spaced as { value } (value)}
        <path class="rule" d="M{LEFT} {y(value)}H{right}" />
        <text x={LEFT - 6} y={y(value) + 4}>{value}</text>
      {/each}
      <polygon points="{x(0)},{HEIGHT} {line} {x(last)},{HEIGHT}" />
      <path class="cursor" d="M{x(picked)} 4V{HEIGHT - 4}" />
      <polyline points={line} />
      {#each points as { value, dot }, index (index)}
        {#if dot !== undefined || last < MAX_DOTTED}
          <circle class={{ own: dot !== undefined }} cx={x(index)} cy={y(dot ?? value)} r={last < MAX_DOTTED ? 3 : 2} />
        {/if}
      {/each}
      {#if point}<circle class="picked" cx={x(picked)} cy={y(point.dot ?? point.value)} r="5.5" />{/if}
    </svg>
    {#each spaced as { value, face } (value)}
      {#if face}<span style:top="{y(value) - FACE / 2}px"><BotFace {face} size={FACE} /></span>{/if}
    {/each}
    <input
      class="sr-only"
      type="range"
      max={last}
      aria-label={label}
      aria-valuetext={point?.text}
      bind:value={picked}
    />
  </div>
  <figcaption class="hp-hint" aria-hidden="true">{point?.text}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }
  .plot {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--bg);
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  .plot:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  svg {
    display: block;
    width: 100%;
  }
  span {
    position: absolute;
    right: 10px;
    display: flex;
  }
  .rule {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
    text-anchor: end;
  }
  polygon {
    fill: var(--colour);
    opacity: 0.1;
  }
  polyline {
    fill: none;
    stroke: var(--colour);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--colour);
  }
  .own {
    fill: var(--line-strong);
  }
  .picked {
    stroke: var(--surface);
    stroke-width: 2;
  }
  figcaption {
    margin-top: 6px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
