<!-- @component The result in detail: each player's moves and carrots, and a chart of the runners' progress. -->
<script lang="ts">
  import { lookOf } from '$kit/players';
  import Animal from './art/Animal.svelte';
  import InlineSvg from './art/InlineSvg.svelte';
  import LetterBadge from './art/LetterBadge.svelte';
  import { carrotTotals, isMove, isRoll, isTravel } from './events';
  import { hasDie, hasPairs, homeOf, isSameRunner, runnersOf, squaresOf } from './scene';
  import { say } from './text';
  import type { RaceScene, Runner } from './types';

  const { scene }: { scene: RaceScene } = $props();

  const CHART = { width: 280, height: 90 };
  const COLUMNS = ['moves', 'rolls', 'start', 'gained', 'spent', 'left'] as const;

  const placeOf = (runner: Runner): number => scene.places?.[runner.seat] ?? runner.rank;
  const runners = $derived(runnersOf(scene).sort((one, other) => placeOf(one) - placeOf(other)));
  const players = $derived(runners.filter(({ index, seat }) => index === seat));
  const columns = $derived(COLUMNS.filter((column) => column !== 'rolls' || hasDie(scene)));
  const startingCarrots = $derived(
    hasPairs(scene) ? scene.reference.two_runners.carrots : (scene.reference.starting_carrots[scene.seats.length] ?? 0),
  );
  const ending = $derived.by(() => {
    const isFinished = scene.view.phase === 'over';
    if (hasPairs(scene)) return isFinished ? say('result.pair', { ...runners[0] }) : say('result.pair_unfinished');
    return say(isFinished ? 'result.order' : 'result.unfinished', { ...runners.at(-1) });
  });
  const lastSquare = $derived(squaresOf(scene).length - 1);
  const heightOf = (square: number): number => CHART.height * (1 - square / lastSquare);

  function figures({ seat, carrots }: Runner): Record<(typeof COLUMNS)[number], number> {
    const own = scene.log.filter((event) => event.seat === seat);
    const totals = carrotTotals(own, carrots, startingCarrots);
    return { ...totals, moves: own.filter(isMove).length, rolls: own.filter(isRoll).length, left: carrots };
  }

  function chartLine(runner: Runner): { x: number; y: number }[] {
    const { square, place } = runner;
    const steps = scene.log.flatMap((event, index) =>
      isSameRunner(runner, event) && isTravel(event) ? { event, index } : [],
    );
    const points = steps.map(({ event, index }) => ({
      x: (CHART.width * (index + 1)) / scene.log.length,
      y: heightOf(event.square),
    }));
    const end = place && square >= homeOf(scene) ? [] : [{ x: CHART.width, y: heightOf(square) }];
    return [{ x: 0, y: heightOf(steps[0]?.event.origin ?? square) }, ...points, ...end];
  }
</script>

<div class="breakdown">
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="sr-only">{say('runners')}</span></th>
        {#each columns as column (column)}<th scope="col">{say(`result.${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as runner (runner.seat)}
        {const row = $derived(figures(runner))}
        <tr>
          <th scope="row"><InlineSvg><Animal seat={runner.seat} /></InlineSvg> {runner.name}</th>
          {#each columns as column (column)}<td data-label={say(`result.${column}`)}>{row[column]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>{ending}</p>
  <svg viewBox="-6 -12 {CHART.width + 20} {CHART.height + 18}" role="img" aria-label={say('result.chart')}>
    <path class="rule" d="M0 {heightOf(homeOf(scene))}H{CHART.width}M0 {CHART.height}H{CHART.width}" />
    <text y={heightOf(homeOf(scene)) + 2} dominant-baseline="hanging">{say('square.home')}</text>
    <text x={CHART.width} y={CHART.height - 3} text-anchor="end">{say('square.start')}</text>
    {#each runners as runner (runner.index)}
      {const points = $derived(chartLine(runner))}
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        style:stroke={lookOf(runner.seat).colour}
        stroke-dasharray={runner.letter === 'b' ? '4 3' : undefined}
      />
      <g transform="translate({points.at(-1)?.x} {points.at(-1)?.y}) scale(.16)">
        {#if runner.letter}<LetterBadge seat={runner.seat} letter={runner.letter} />{:else}<Animal
            seat={runner.seat}
          />{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  .breakdown {
    display: grid;
    gap: 0.5em;
    container-type: inline-size;
    font-size: 0.85rem;
    line-height: 1.25;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead,
  p {
    color: var(--ink-soft);
    font-size: 0.88em;
  }
  th,
  td {
    padding: 0.25em 0.2em;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    width: 28%;
    max-width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rule {
    stroke: var(--line-strong);
    stroke-dasharray: 3;
  }
  text {
    fill: var(--ink-soft);
    font-size: 0.56rem;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2;
  }
  /* With large text the columns don't fit, so each figure gets a line and a label. */
  @container (width < 20em) {
    thead {
      display: none;
    }
    tr {
      display: grid;
    }
    tbody th {
      width: auto;
      max-width: none;
    }
    td {
      display: flex;
      justify-content: space-between;
      padding-block: 0;
    }
    td::before {
      content: attr(data-label);
    }
  }
</style>
