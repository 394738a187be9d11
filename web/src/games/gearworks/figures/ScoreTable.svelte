<!-- @component Where each score came from, and what settled a tie. -->
<script lang="ts">
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import type { Reference, Score } from '../shapes';
  import { say } from '../text';

  interface Props {
    names: string[];
    scores: Score[];
    standings: number[];
    points: Reference['points'];
  }

  const { names, scores, standings, points }: Props = $props();

  const pointsEach = $derived({ whole: points.both, half: points.one, loose: points.loose, sparks: 1 });
  const sources = ['whole', 'half', 'loose', 'sparks'] as const;
  const ranked = $derived(
    scores.map((score, seat) => ({ ...score, seat, place: standings[seat] ?? 0 })).sort((a, b) => a.place - b.place),
  );
  const tiedOn = (score: Score) => ranked.filter((other) => other.total === score.total);
  const ties = $derived(ranked.map(tiedOn).filter((tied, index) => tied.length > 1 && tied[0] === ranked[index]));
</script>

<table>
  <caption class="sr-only">{say('score')}</caption>
  <thead>
    <tr>
      <td></td>
      {#each ranked as { seat } (seat)}
        <th scope="col"><PlayerBadge {seat} size={20} /><bdi>{names[seat]}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sources as source (source)}
      <tr>
        <th scope="row">{say(`score.${source}`)} <small>{say('score.each', { count: pointsEach[source] })}</small></th>
        {#each ranked as score (score.seat)}
          <td>
            {score[source] * pointsEach[source]}{#if score[source] && pointsEach[source] > 1}<small>
                {score[source]} × {pointsEach[source]}
              </small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class="total">
      <th scope="row">{say('score.total')}</th>
      {#each ranked as { seat, total } (seat)}<td>{total}</td>{/each}
    </tr>
  </tbody>
</table>

{#each ties as tied (tied[0]?.seat)}
  <p>
    {say('score.tie', {
      points: tied[0]?.total,
      kinds: tied.map(({ seat, kinds }) => `${names[seat]} ${kinds}`),
    })}
    {#if new Set(tied.map(({ place }) => place)).size < tied.length}{say('score.shared')}{/if}
  </p>
{/each}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    line-height: 1.2;
    table-layout: fixed;
  }
  thead td {
    width: 34%;
  }
  th,
  td {
    padding: 4px 2px;
    border-bottom: 1px dashed var(--line);
    text-align: center;
  }
  th[scope='row'] {
    font-size: 0.82rem;
    font-weight: 600;
    text-align: left;
  }
  bdi {
    display: block;
    overflow: hidden;
    font-size: 0.78rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.72rem;
    font-weight: 400;
  }
  .total > * {
    border-top: 2px solid #c8952f;
    border-bottom: 0;
  }
  .total td {
    font: 1.5rem var(--font-display);
  }
  p {
    margin-top: 8px;
    font-size: 0.9rem;
  }
  /* With large text a row's heading stands above its figures, as it has no room beside them. */
  @media (width < 19rem) {
    tr {
      display: flex;
      flex-wrap: wrap;
    }
    tr > * {
      flex: 1;
      min-width: 0;
    }
    thead td {
      display: none;
    }
    th[scope='row'] {
      flex: 100%;
      border-bottom: 0;
    }
    .total td {
      border-top: 0;
    }
  }
</style>
