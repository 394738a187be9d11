<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import type { TableSummary } from '../../backend/types';
  import GameCover from '../../common/GameCover.svelte';
  import { gameName, nameOf } from '../../common/names';

  const { title, tables }: { title: string; tables: TableSummary[] } = $props();
  const FIRST_FEW = 4;
  let whole = $state(false);

  function stateOf({ status, my_turn, turn, seats, places, my_seats, resigned }: TableSummary): string {
    if (my_turn) return t('page.turn.mine');
    if (status === 'waiting') return t('page.tables.waiting');
    if (my_seats.length && my_seats.every((seat) => resigned.includes(seat))) return t('page.tables.resigned');
    const mover = turn === null ? undefined : seats[turn];
    const hasLeft = my_seats.length > 0 && my_seats.every((seat) => seats[seat]?.bot);
    if (mover) return hasLeft ? t('page.tables.left') : t('page.turn.other', { name: nameOf(mover) });
    if (!places) return t('page.turn.over');
    const place = Math.min(...my_seats.map((seat) => places[seat] ?? Infinity));
    if (!Number.isFinite(place)) return t('page.tables.played_by_bot');
    return seats.length > 1 ? nth(place) : t(place === 1 ? 'page.tables.won' : 'page.tables.lost');
  }

  function dateOf({ updated_at }: TableSummary): string {
    return new Date(updated_at * 1000).toLocaleDateString(settings.language, { month: 'short', day: 'numeric' });
  }
</script>

{#if tables.length}
  <section class="hp-card" aria-label={title}>
    <h2>{title}</h2>
    <ul class="hp-list hp-columns">
      {#each whole ? tables : tables.slice(0, FIRST_FEW) as table (table.id)}
        <li>
          <a class="hp-row" href={addressOf(`t/${table.id}`)}>
            <div class="cover"><GameCover game={table.game} /></div>
            <div class="hp-grow">
              <p><strong>{gameName(table.game)}</strong></p>
              <p class="hp-hint hp-clip" data-excerpt>
                {dateOf(table)} · {table.seats
                  .filter(({ name }) => name)
                  .map(nameOf)
                  .join(', ')}
              </p>
            </div>
            <span class={['state hp-clip', { mine: table.my_turn }]}>{stateOf(table)}</span>
          </a>
        </li>
      {/each}
    </ul>
    {#if !whole && tables.length > FIRST_FEW}
      <Button kind="quiet" wide onclick={() => (whole = true)}>{t('page.tables.all', { count: tables.length })}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: 12px 8px 8px;
  }
  h2 {
    margin: 0 8px 4px;
    font-size: 1.25rem;
  }
  ul {
    gap: 0 20px;
  }
  .hp-grow {
    flex-basis: 6rem;
  }
  a {
    flex-wrap: wrap;
    gap: 10px;
    padding: 6px 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
  .cover {
    flex: none;
    width: 60px;
    border-radius: 7px;
  }
  .state {
    max-width: min(100%, 7rem);
    padding: 3px 10px;
    border-radius: 1em;
    background: var(--surface-2);
    font-size: 0.8rem;
    font-weight: 600;
  }
  .mine {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
