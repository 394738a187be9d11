<!-- @component One of the lesson's moves, as a button that shows it on the board. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Decision } from '../../backend/types';
  import { sentences } from '../../coach/phrases';
  import { costText, SIGNS } from './cost';
  import { isSlip } from './own-game';
  import type { ReviewState } from './review-state.svelte';
  import { playedText } from './wording';

  interface Props {
    reviewState: ReviewState;
    decision: Decision;
    onshow: (step: number) => void;
  }

  const { reviewState, decision, onshow }: Props = $props();
  const { line, comparisons } = $derived(reviewState);
  const comparison = $derived(comparisons.get(decision));
  const slipped = $derived(isSlip(decision));
  const why = $derived.by(() => {
    if (!comparison) return comparisons.problem(decision) ?? '';
    const said = sentences((slipped ? comparison.better.drawbacks : comparison.better.reasons).slice(0, 1), line.seats);
    return said || !slipped ? said : t('review.cost', { cost: costText(decision, line.id) });
  });

  $effect(() => comparisons.need(decision));
</script>

<li>
  <button aria-current={line.index === decision.number - 1} onclick={() => onshow(decision.number - 1)}>
    <span class={['sign', { slipped }]} role="img" aria-label={t(`review.verdict.${decision.verdict}`)}>
      {SIGNS[decision.verdict] ?? '★'}
    </span>
    <strong>{playedText(comparison, line.seats)}</strong>
    <span class="hp-hint number">{t('review.move', { number: decision.number })}</span>
    <span class="hp-hint why">{why}</span>
  </button>
</li>

<style>
  li {
    container-type: inline-size;
  }

  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 10px;
    width: 100%;
    min-height: var(--touch);
    padding: 7px 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 0.95rem;
    line-height: 1.3;
    text-align: left;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--bg);
  }

  .sign {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border-radius: 50%;
    background: var(--suggest);
    color: #fff;
    font-size: 0.85rem;
    font-weight: 700;
  }

  .slipped {
    background: var(--regret);
  }

  strong {
    font-weight: 600;
  }

  .number {
    white-space: nowrap;
  }

  .why {
    grid-column: 2 / -1;
  }

  @container (max-width: 15rem) {
    .number {
      grid-column: 2 / -1;
    }

    .why {
      grid-column: 1 / -1;
    }
  }
</style>
