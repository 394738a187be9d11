<script lang="ts">
  import BotMark from '$kit/BotMark.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import type { Standings } from '../../backend/groups';
  import { faceOf } from '../../common/bots';
  import { nameOf } from '../../common/names';

  const { rows }: { rows: Standings['rows'] } = $props();
</script>

<div class="standings">
  <table>
    <thead>
      <tr class="hp-hint">
        <th scope="col">{t('group.standings.player')}</th>
        <th scope="col">{t('group.standings.wins')}</th>
        <th scope="col">{t('group.standings.games')}</th>
        <th scope="col">{t('group.standings.share')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        {const rank = $derived(1 + rows.findIndex(({ wins, games }) => wins === row.wins && games === row.games))}
        <tr class={{ first: row.person && rank === 1 && row.wins > 0, me: row.is_me, bot: !row.person }}>
          <th scope="row">
            <div class="hp-row">
              <span class="rank">
                {#if row.person}{nth(rank)}{:else}<BotMark seat={{ level: row.bot, face: faceOf(row) }} />{/if}
              </span>
              <span class="hp-grow">{nameOf(row)}</span>
            </div>
          </th>
          <td>{row.wins}</td>
          <td>{row.games}</td>
          <td>{Math.round((100 * row.wins) / row.games)}%</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .standings {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 7px min(8px, 1.5vw);
    font-weight: inherit;
    text-align: right;
    overflow-wrap: normal;
  }
  th:first-child {
    width: 100%;
    border-radius: var(--radius) 0 0 var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
  }
  td:last-child {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  thead th:not(:first-child) {
    white-space: nowrap;
  }
  .hp-row {
    flex-wrap: wrap;
    gap: 0 6px;
  }
  .hp-grow {
    flex-basis: 4rem;
  }
  .rank {
    min-width: 1.8em;
    font-family: var(--font-display);
    font-weight: 400;
  }
  .first > * {
    background: var(--warn-bg);
  }
  .me {
    font-weight: 700;
  }
  .bot {
    color: var(--ink-soft);
  }
  /* With large text, a name takes a line of its own above its figures. */
  @container (max-width: 16rem) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
    th:first-child {
      grid-column: 1 / -1;
      width: auto;
    }
    th:first-child,
    td:last-child {
      border-radius: 0;
    }
  }
</style>
