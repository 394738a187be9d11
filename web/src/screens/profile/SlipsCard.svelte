<!-- @component The player's commonest kinds of slip, each with its advice, a move that shows it, and puzzles about it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { has, t } from '$kit/i18n.svelte';
  import type { HabitThemes } from '../../games/contract';
  import { linkTo } from '../../practice/links';
  import { listPath } from '../puzzles/addresses';
  import type { AccuracyState } from './accuracy-state.svelte';
  import { commonSlips, GAMES_FOR_SLIPS } from './trends';

  const { game, accuracy, themes }: { game: string; accuracy: AccuracyState; themes: HabitThemes } = $props();
  const MAX_SHOWN = 3;

  const games = $derived(accuracy.counted.slice(-GAMES_FOR_SLIPS));
  // A summary is kept for good, and may name a habit that this release doesn't know.
  const slips = $derived(
    commonSlips(games, accuracy.isKept)
      .filter(({ habit }) => has(`${game}.slip.${habit}`))
      .slice(0, MAX_SHOWN),
  );
  const id = $props.id();
</script>

<section class="hp-card hp-stack" aria-labelledby={id}>
  <div>
    <h2 {id}>{t('profile.slips')}</h2>
    {#if slips.length}<p class="hp-hint">{t('profile.slips.from', { count: games.length })}</p>{/if}
  </div>
  {#if slips.length}
    <ol class="hp-list hp-stack">
      {#each slips as { habit, count, example } (habit)}
        <li data-slip={habit}>
          <div class="hp-row">
            <h3 class="hp-grow" id="{id}-{habit}">{t(`${game}.slip.${habit}`)}</h3>
            <span class="count">{t('profile.slips.times', { count })}</span>
          </div>
          <p class="hp-hint">{t(`${game}.habit.${habit}.advice`)}</p>
          <div class="hp-buttons" role="group" aria-labelledby="{id}-{habit}">
            {#if example}
              {const { table, seat, number } = $derived(example)}
              <Button icon="lens" href={linkTo('review', { table }, { at: number - 1, seat })}>
                {t('profile.slips.example')}
              </Button>
            {/if}
            {#if themes[habit]}
              <Button icon="puzzle" href={listPath(game, themes[habit])}>{t('profile.slips.puzzles')}</Button>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
  {:else}
    <p>{t(games.length ? 'profile.slips.no_pattern' : 'profile.slips.none')}</p>
    <Button icon="puzzle" href={listPath(game)}>{t('page.study.puzzles')}</Button>
  {/if}
</section>

<style>
  ol {
    gap: 8px;
  }
  li {
    display: grid;
    gap: 4px;
    padding: 10px 12px 12px;
    border-radius: var(--radius);
    background: var(--bg);
  }
  h3 {
    font: 600 1rem/1.3 var(--font);
  }
  .count {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--surface-2);
    font-size: 0.85rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .hp-buttons:has(:global(*)) {
    margin-top: 4px;
    font-size: 0.95rem;
  }
</style>
