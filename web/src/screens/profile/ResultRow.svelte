<!-- @component One finished game: the player's place, against whom, and what it did to their rating. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import { nth, t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import type { GameResult } from '../../backend/types';
  import { nameOf } from '../../common/names';
  import { changeText } from '../../common/ratings';
  import { dateText } from './dates';

  const { result, accuracy }: { result: GameResult; accuracy: number | null | undefined } = $props();
  const { seats } = $derived(result);
  const own = $derived(seats.filter(({ is_mine }) => is_mine));
  /** Where people shared the device, no one seat is the player's. */
  const mine = $derived(own.length === 1 ? own[0] : undefined);
  const others = $derived(seats.filter((seat) => seat !== mine).map(nameOf));
  const notes = $derived([
    dateText(result.finished_at),
    ...(mine ? [] : [t('profile.result.shared')]),
    ...(mine?.quit ? [t(`profile.result.${mine.quit}`)] : []),
    ...(typeof accuracy === 'number' ? [t('profile.result.accuracy', { accuracy: Math.round(accuracy) })] : []),
    ...(result.has_table ? [] : [t('profile.result.deleted')]),
  ]);
</script>

{#snippet row()}
  <span class={['place', { first: mine?.place === 1 }]}>
    {#if !mine}
      <Icon name="people" />
    {:else if others.length}
      {nth(mine.place)}
    {:else}
      {t(mine.place === 1 ? 'page.tables.won' : 'page.tables.lost')}
    {/if}
  </span>
  <div class="hp-grow">
    <p class="hp-clip" data-excerpt><strong>{others.join(', ') || t('profile.result.alone')}</strong></p>
    <p class="hp-hint">{notes.join(' · ')}</p>
  </div>
  {#if mine?.before && mine.after}
    {const change = $derived(changeText(mine.before, mine.after))}
    <span class={['change', { up: change.startsWith('+'), down: change.startsWith('−') }]}>
      <span class="sr-only">{t('rating.name')}</span>
      {change}
    </span>
  {:else}
    <span class="hp-hint">{t('profile.result.unrated')}</span>
  {/if}
{/snippet}

<li>
  {#if result.has_table}
    <a class="hp-row" href={addressOf(`t/${result.id}`)}>{@render row()}</a>
  {:else}
    <div class="hp-row">{@render row()}</div>
  {/if}
</li>

<style>
  .hp-row {
    position: relative;
    flex-wrap: wrap;
    gap: 0 10px;
    padding: 6px 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
  .hp-grow {
    flex-basis: 7rem;
  }
  strong {
    font-weight: 600;
  }
  .hp-hint {
    font-size: 0.82rem;
  }
  .place {
    display: grid;
    place-items: center;
    min-width: 2.75rem;
    min-height: 2.5rem;
    padding-inline: 4px;
    border-radius: 10px;
    background: var(--surface-2);
    font-family: var(--font-display);
  }
  .first {
    background: var(--glow);
    color: #33261a;
  }
  .change {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
