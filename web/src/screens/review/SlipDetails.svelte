<!-- @component All that the coach says of a slip: the threats, both moves, and where each would probably lead. -->
<script lang="ts">
  import Icon from '$kit/Icon.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Decision } from '../../backend/types';
  import { outcomeText, sentences } from '../../coach/phrases';
  import CallProblem from './CallProblem.svelte';
  import { SIDES, type Side } from './continuation.svelte';
  import { costText } from './cost';
  import type { ReviewState } from './review-state.svelte';
  import Sign from './Sign.svelte';
  import { againstPlayed, betterText, playedText, UNKNOWN } from './wording';

  /** The pause spares the calls for a slip that is only passed through. */
  const PAUSE_MS = 250;

  interface Props {
    reviewState: ReviewState;
    slip: Decision;
    onfollow: (side: Side) => void;
  }

  const { reviewState, slip, onfollow }: Props = $props();
  const { line, comparisons, continuations } = $derived(reviewState);
  const { seats } = $derived(line);
  const comparison = $derived(comparisons.get(slip));
  const likely = $derived(continuations.get(slip));
  const problem = $derived(comparisons.problem(slip) ?? continuations.problem(slip));

  function remarks(side: Side): string {
    if (!comparison) return '';
    const { better } = comparison;
    return sentences(side === 'better' ? [...better.reasons, ...better.odds] : againstPlayed(comparison), seats);
  }

  /** The played move's is left out if it rests on later moves that the player may not have made. */
  function outcome(side: Side): string {
    const { steps = [], outcome = [] } = comparison?.[side] ?? {};
    return side === 'played' && steps.length > 1 ? '' : outcomeText(outcome, seats);
  }

  $effect(() => comparisons.need(slip, PAUSE_MS / 2));
  $effect(() => continuations.need(slip, PAUSE_MS));
</script>

<div class="hp-stack details">
  {#if comparison?.better.threats.length}
    <p class="threats"><Icon name="warning" /> <span>{sentences(comparison.better.threats, seats)}</span></p>
  {/if}
  {#each SIDES as side (side)}
    <section class={side} data-side={side}>
      <p class="move"><Sign {side} /> {(side === 'played' ? playedText : betterText)(comparison, seats)}</p>
      {#if outcome(side)}<p class="outcome">{outcome(side)}</p>{/if}
      {#if remarks(side)}<p>{remarks(side)}</p>{/if}
      <button aria-disabled={!likely} onclick={() => likely && onfollow(side)}>
        <span class="hp-grow">
          <strong>{t('review.likely')}</strong>
          {likely ? sentences(likely[side].ending, seats) : UNKNOWN}
        </span>
        <Icon name="play" />
      </button>
    </section>
  {/each}
  <p class="hp-hint">
    {t('review.cost', { cost: costText(slip, line.id) })}
    {#if likely && !likely.shows_loss}{t('review.likely.no_loss')}{/if}
  </p>
  <CallProblem text={problem} />
</div>

<style>
  .details {
    gap: 8px;
    font-size: 0.9rem;
    line-height: 1.35;
  }

  .threats {
    display: flex;
    gap: 8px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--warn-bg);
    color: var(--warn);
  }

  section {
    display: grid;
    gap: 3px;
    padding-left: 10px;
    border-left: 3px solid var(--suggest);
  }

  .played {
    border-color: var(--regret);
  }

  .move {
    font-size: 1rem;
    font-weight: 600;
  }

  .outcome {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--touch);
    margin-top: 2px;
    padding: 5px 8px 5px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
    font-size: 0.85rem;
    line-height: 1.3;
    text-align: left;
  }

  button:hover {
    border-color: var(--line-strong);
  }
</style>
