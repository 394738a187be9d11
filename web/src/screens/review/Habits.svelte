<!-- @component One or two of a player's habits, each with the moves that show it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { phraseText } from '../../coach/phrases';
  import CallProblem from './CallProblem.svelte';
  import type { ReviewState } from './review-state.svelte';

  const MAX_SHOWN = 2;

  const { reviewState, onshow }: { reviewState: ReviewState; onshow: (step: number) => void } = $props();
  const { line, review, seat, habits } = $derived(reviewState);

  const shown = $derived.by(() => {
    const counted = (habits.get(seat) ?? []).map(({ claim, advice, indexes }) => ({
      claim,
      advice,
      numbers: review.decisions.filter(({ index }) => indexes.includes(index)).map(({ number }) => number),
    }));
    const remarks = review.remarks
      .filter((remark) => remark.seat === seat)
      .map(({ phrase, number }) => ({ claim: phrase, advice: undefined, numbers: [number] }));
    return [...counted.slice(0, 1), ...remarks, ...counted.slice(1)].slice(0, MAX_SHOWN);
  });

  $effect(() => habits.need(seat));
</script>

{#if shown.length || habits.problem(seat)}
  <h3>{t('review.habits')}</h3>
  <CallProblem text={habits.problem(seat)} />
  {#each shown as { claim, advice, numbers } (claim.key)}
    <div class="habit" data-habit>
      <p><strong>{phraseText(claim, line.seats)}</strong></p>
      {#if advice}<p class="hp-hint">{phraseText(advice, line.seats)}</p>{/if}
      <div class="hp-row" role="group" aria-label={t('review.habits.where')}>
        <span class="hp-hint" aria-hidden="true">{t('review.habits.where')}</span>
        {#each numbers as number (number)}
          <Button aria-current={line.index === number - 1} onclick={() => onshow(number - 1)}>
            {number}
          </Button>
        {/each}
      </div>
    </div>
  {/each}
{/if}

<style>
  h3 {
    margin-top: 6px;
  }

  .habit {
    display: grid;
    gap: 4px;
    padding: 10px 12px 12px;
    border-radius: var(--radius);
    background: var(--bg);
    font-size: 0.95rem;
    line-height: 1.35;
  }

  strong {
    font-weight: 600;
  }

  .hp-row {
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 4px;
  }

  .hp-row > :global(.button) {
    padding-inline: 6px;
  }

  .hp-row > :global([aria-current='true']) {
    --edge: var(--regret);
    --lip: var(--regret);
  }
</style>
