<!-- @component The lesson of one player's game: their accuracy, habits, worst moves and best move. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import Accuracy from './Accuracy.svelte';
  import CallProblem from './CallProblem.svelte';
  import Habits from './Habits.svelte';
  import KeyMove from './KeyMove.svelte';
  import { bestOf, worstFirst } from './own-game';
  import type { ReviewState } from './review-state.svelte';

  const WORST_SHOWN = 3;

  interface Props {
    reviewState: ReviewState;
    onshow: (step: number) => void;
    ondrill: () => void;
  }

  const { reviewState, onshow, ondrill }: Props = $props();
  const { line, review, seat, problem } = $derived(reviewState);
  const summary = $derived(review.seats[seat]);
  const decisions = $derived(reviewState.decisionsOf(seat));
  const worst = $derived(worstFirst(decisions).slice(0, WORST_SHOWN));
  const best = $derived(bestOf(decisions));
  const pending = $derived(review.graph.filter((at) => at.seat === seat && review.pending.includes(at.index)).length);
</script>

<section class="hp-stack" aria-label={t('review.lesson')}>
  <div class="hp-row title">
    <PlayerBadge {seat} size={28} />
    <h2 class="hp-grow">{t('review.own_game', { name: line.seats[seat]?.name })}</h2>
    {#if line.seats.length > 1}
      <label class="whose">
        <span aria-hidden="true">{t('review.own_game.change')} ▾</span>
        <select aria-label={t('review.own_game.whose')} bind:value={() => seat, (to) => (reviewState.seat = to)}>
          {#each line.seats as { name }, each (each)}<option value={each}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <CallProblem text={problem} />
  {#if !summary}
    <label class="hp-stack hp-hint waiting">
      {t('review.own_game.working')}
      <progress value={decisions.length} max={decisions.length + pending}></progress>
    </label>
  {:else}
    <Accuracy {summary} />
    {#if worst.length}
      <Button kind="primary" icon="cap" wide onclick={ondrill}>{t('review.drill')}</Button>
    {:else}
      <p>{t(decisions.length ? 'review.no_slips' : 'review.no_decisions')}</p>
    {/if}
    <Habits {reviewState} {onshow} />
    {#if worst.length}
      <h3>{t('review.worst', { count: worst.length })}</h3>
      <ol class="hp-list" data-worst>
        {#each worst as decision (decision.index)}<KeyMove {reviewState} {decision} {onshow} />{/each}
      </ol>
    {/if}
    {#if best}
      <h3>{t('review.best')}</h3>
      <ul class="hp-list" data-best><KeyMove {reviewState} decision={best} {onshow} /></ul>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  .title {
    flex-wrap: wrap;
    row-gap: 0;
  }

  h2 {
    flex-basis: 7rem;
    font-size: 1.3rem;
  }

  h3 {
    margin-top: 6px;
  }

  .hp-list {
    margin: -4px -8px 0;
  }

  .whose {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding-inline: 8px;
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: 0.875rem;
  }

  .whose:hover {
    background: var(--bg);
  }

  .whose:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  select {
    position: absolute;
    width: 100%;
    height: 100%;
    background: var(--surface);
    color: var(--ink);
    font-size: 1rem;
    opacity: 0;
    cursor: pointer;
  }

  .waiting {
    gap: 6px;
    min-height: 5.75rem;
    align-content: center;
  }
</style>
