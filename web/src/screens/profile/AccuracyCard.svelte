<!-- @component The player's accuracy over time, and how far the reviewing of their games has come. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { REVIEWED_UNASKED, type AccuracyState } from './accuracy-state.svelte';
  import Chart from './Chart.svelte';
  import { mean, movingMeans, RECENT_GAMES, trend } from './trends';
  import Figures from './Figures.svelte';
  import Headline from './Headline.svelte';
  import { dateText } from './dates';

  const { accuracy }: { accuracy: AccuracyState } = $props();
  const { counted, queued, done, unreviewed, problem } = $derived(accuracy);
  const STEP = 20;

  const values = $derived(counted.map((game) => game.accuracy));
  const means = $derived(movingMeans(values));
  const recent = $derived(counted.slice(-RECENT_GAMES));
  const compared = $derived(trend(counted));
  const low = $derived(Math.min(Math.floor(Math.min(...values) / STEP) * STEP, 100 - 2 * STEP));
  const gridlines = $derived(Array.from({ length: (100 - low) / STEP + 1 }, (_, n) => ({ value: low + n * STEP })));
  const points = $derived(
    counted.map(({ finished_at, accuracy: own, inaccuracies, mistakes, blunders }, index) => ({
      value: means[index] ?? own,
      dot: own,
      text: t('profile.accuracy.point', {
        date: dateText(finished_at),
        accuracy: Math.round(own),
        count: inaccuracies + mistakes + blunders,
      }),
    })),
  );
  const KINDS = ['blunders', 'mistakes', 'inaccuracies'] as const;
  const id = $props.id();
</script>

<section class="hp-card hp-stack" aria-labelledby={id}>
  <h2 {id}>{t('profile.accuracy')}</h2>
  {#if counted.length}
    <Headline figure={Math.round(means.at(-1) ?? 0)}>
      <p>{t('profile.accuracy.recent', { count: recent.length })}</p>
      {#if compared}
        {const { change, games } = $derived(compared)}
        {const way = $derived(change > 0 ? 'up' : change < 0 ? 'down' : 'level')}
        <p class={way}>{t(`profile.accuracy.${way}`, { points: Math.abs(change), games })}</p>
      {/if}
    </Headline>
    {#if counted.length > 1}
      <Chart label={t('profile.accuracy.chart')} {points} range={[low, 100]} {gridlines} colour="var(--good)" />
    {/if}
    <Figures
      figures={KINDS.map((kind) => [t(`profile.accuracy.${kind}`), mean(recent.map((game) => game[kind])).toFixed(1)])}
    />
  {:else if !queued}
    <p>{t('profile.accuracy.none')}</p>
  {/if}
  <div class="hp-stack work" role="status">
    {#if queued}
      <label class="hp-hint">
        {t('profile.accuracy.working', { number: done + 1, all: done + queued })}
        {#if done}<progress value={done} max={done + queued}></progress>{:else}<progress></progress>{/if}
      </label>
    {/if}
    {#if problem}<p class="hp-hint down">{problem}</p>{/if}
  </div>
  {#if !queued && unreviewed.length}
    <Button icon="chart" onclick={() => accuracy.reviewAll()}>
      {t('profile.accuracy.more', { count: unreviewed.length })}
    </Button>
  {/if}
  <details class="hp-hint">
    <summary>{t('profile.accuracy.which')}</summary>
    <ul class="hp-tips">
      <li>{t('profile.accuracy.which.chart', { games: RECENT_GAMES })}</li>
      <li>{t('profile.accuracy.which.reviewed', { games: REVIEWED_UNASKED })}</li>
      <li>{t('profile.accuracy.which.own')}</li>
      <li>{t('profile.accuracy.which.not')}</li>
    </ul>
  </details>
</section>

<style>
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  /* Empty, it takes no room, and is still there for a screen reader to listen to. */
  .work:not(:has(*)) {
    position: absolute;
  }
  summary {
    min-height: var(--touch);
    margin-block: -6px -10px;
    padding-block: 12px;
    cursor: pointer;
  }
  ul {
    margin-top: 8px;
    font-size: inherit;
  }
</style>
