<!-- @component "Learn from your mistakes", on the board. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { sentences, stepsText } from '../../coach/phrases';
  import { gameInfo } from '../../common/catalogue';
  import type { Suggestion } from '../../games/contract';
  import LineScreen from '../../practice/LineScreen.svelte';
  import Note from '../../practice/Note.svelte';
  import { isWide } from '../../practice/StudyLayout.svelte';
  import type { Side } from './continuation.svelte';
  import type { Drill } from './drill.svelte';
  import type { ReviewState } from './review-state.svelte';
  import SlipDetails from './SlipDetails.svelte';
  import { betterText, playedText } from './wording';

  interface Props {
    reviewState: ReviewState;
    drill: Drill;
    onwhy: () => void;
    onfollow: (side: Side) => void;
    onclose: () => void;
  }

  const { reviewState, drill, onwhy, onfollow, onclose }: Props = $props();
  const { line, slip, slips, tried, isAsking, isOver } = $derived(drill);
  const { seats } = $derived(line);
  const { comparisons, replays } = $derived(reviewState);
  const comparison = $derived(comparisons.get(slip));

  const isReviewsMove = $derived(drill.isAtSlip && tried?.move === slip.best);
  /** A move is judged on what its player could know, so the others' cards are hidden. */
  const seen = $derived({ record: drill.isAtSlip ? reviewState.record : line.record, seat: slip.seat });

  const said = $derived.by((): { heading: string; text: string; tone?: 'good' | 'bad' } => {
    if (isOver) {
      const text = t('review.drill.score', { found: drill.found, count: slips.length });
      return { heading: t('review.drill.over'), text, tone: 'good' };
    }
    if (drill.showsSolution) {
      const why = isWide.current
        ? ''
        : (comparisons.problem(slip) ?? sentences(comparison?.better.reasons ?? [], seats));
      return { heading: t('review.drill.solution'), text: `★ ${betterText(comparison, seats)}\n${why}` };
    }
    if (drill.isJudging) return { heading: t('review.drill.judging'), text: '' };
    if (!tried) {
      return { heading: t('review.drill.find'), text: t('review.drill.task', { move: playedText(comparison, seats) }) };
    }
    const { outcome, steps, reasons, move } = tried;
    const name = outcome === 'found' && !isReviewsMove ? 'found.other' : move === slip.move ? 'same' : outcome;
    // On a wide screen, the reasons for the review's move follow below.
    const why = sentences(isWide.current && isReviewsMove ? [] : reasons, seats) || t(`review.drill.${name}.hint`);
    const tone = ({ found: 'good', missed: 'bad', close: undefined, unfinished: undefined } as const)[outcome];
    return { heading: t(`review.drill.${name}`), text: `${stepsText(steps, seats)}\n${why}`, tone };
  });

  const suggested: Suggestion[] = $derived.by(() => {
    if (isOver) return [];
    const played: Suggestion[] = drill.isAtSlip ? [{ move: slip.move, tone: 'played' }] : [];
    if (isAsking) return played;
    const isOwnMove = tried && !drill.showsSolution && !isReviewsMove;
    return [...(isOwnMove ? [{ move: tried.move }] : reviewState.bestMarks(slip)), ...played];
  });

  const keys = [
    { key: 'i', label: 'review.drill.show', run: () => isAsking && drill.showSolution() },
    { key: '.', label: 'review.drill.next', run: () => drill.next() },
  ];

  $effect(() => comparisons.need(slip));
  $effect(() => (gameInfo(line.id)?.has_secrets ? replays.need(seen) : undefined));
  $effect(() => router.closeOnBack(() => onclose()));
</script>

{#snippet more()}
  {#if !isAsking && !isOver}<div class="more"><SlipDetails {reviewState} {slip} {onfollow} /></div>{/if}
{/snippet}

<div class="drill">
  <LineScreen
    {line}
    title={t('review.drill')}
    status={t('review.drill.progress', {
      position: Math.min(drill.position + 1, slips.length),
      total: slips.length,
      number: slip.number,
    })}
    onback={onclose}
    {keys}
    {suggested}
    view={replays.get(seen)?.steps[line.index]?.view}
    play={isAsking ? drill.play : undefined}
    more={isWide.current ? more : undefined}
  >
    {#snippet note()}
      <Note {...said}>
        {#if isOver}
          <Button kind="primary" onclick={onclose}>{t('review.return')}</Button>
        {:else if isAsking}
          <Button onclick={() => drill.showSolution()}>{t('review.drill.show')}</Button>
          <Button onclick={() => drill.next()}>{t('review.drill.skip')}</Button>
        {:else}
          <Button kind="primary" onclick={() => drill.next()}>{t('review.drill.next')}</Button>
          {#if !isWide.current}<Button onclick={onwhy}>{t('review.why')}</Button>{/if}
        {/if}
      </Note>
    {/snippet}
  </LineScreen>
</div>

<style>
  /* Any taller, and Gearworks' cells are too small for a finger on a phone. */
  .drill {
    --note-height: 7.5rem;
  }

  .more {
    padding: 16px;
  }
</style>
