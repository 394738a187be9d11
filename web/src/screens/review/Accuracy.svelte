<!-- @component A player's accuracy in a ring, and their slips by kind. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { SeatSummary } from '../../backend/types';
  import { SIGNS } from './cost';

  const { summary }: { summary: SeatSummary } = $props();
  const { accuracy, blunders, mistakes, inaccuracies } = $derived(summary);
  const counts = $derived({ blunder: blunders, mistake: mistakes, inaccuracy: inaccuracies });
</script>

<div class="hp-row accuracy">
  <p class="ring" style:--share="{accuracy ?? 0}%" data-accuracy>
    <strong>{accuracy === null ? '–' : Math.round(accuracy)}</strong>
    {t('review.account.accuracy')}
  </p>
  <ul class="hp-list hp-grow">
    {#each Object.entries(counts) as [verdict, count] (verdict)}
      <li class={{ none: !count }}>
        <b aria-hidden="true">{SIGNS[verdict as keyof typeof counts]}</b>
        {t(`review.count.${verdict}`, { count })}
      </li>
    {/each}
  </ul>
</div>

<style>
  .accuracy {
    flex-wrap: wrap;
    gap: 8px 18px;
  }

  .ring {
    display: grid;
    flex: none;
    place-content: center;
    width: 5.75rem;
    height: 5.75rem;
    border: 0.5rem solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--surface) 0 0) padding-box,
      conic-gradient(var(--good) var(--share), var(--surface-2) 0) border-box;
    color: var(--ink-soft);
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
  }

  strong {
    color: var(--ink);
    font: 1.9rem/1 var(--font-display);
  }

  ul {
    min-width: 8rem;
    font-size: 0.95rem;
    line-height: 1.6;
  }

  b {
    display: inline-block;
    width: 1.5em;
    color: var(--bad);
  }

  .none,
  .none b {
    color: var(--ink-soft);
  }
</style>
