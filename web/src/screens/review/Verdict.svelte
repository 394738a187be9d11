<!-- @component What the review says of the decision on the board. Without `onwhy`, it says all of it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { sentences } from '../../coach/phrases';
  import { linkTo } from '../../practice/links';
  import Note from '../../practice/Note.svelte';
  import type { Side } from './continuation.svelte';
  import { isSlip } from './own-game';
  import type { ReviewState } from './review-state.svelte';
  import SlipDetails from './SlipDetails.svelte';
  import { betterText, playedText } from './wording';

  /** The pause spares the calls for a move that is only passed through. */
  const PAUSE_MS = 120;

  interface Props {
    reviewState: ReviewState;
    onfollow: (side: Side) => void;
    onwhy?: () => void;
  }

  const { reviewState, onfollow, onwhy }: Props = $props();
  const { line, decision, link, comparisons } = $derived(reviewState);
  const { step, seats } = $derived(line);
  const slip = $derived(decision && isSlip(decision) ? decision : undefined);
  const isLast = $derived(line.index === line.steps.length - 1);
  const isCorrection = $derived(line.steps[line.index + 1]?.mover === null);

  const heading = $derived.by(() => {
    if (step.turn === null) return t('page.turn.over');
    if (isCorrection) return t('review.correction');
    return decision ? reviewState.headingOf(decision) : t('page.turn.other', { name: seats[step.turn]?.name });
  });

  const text = $derived.by(() => {
    if (step.turn === null) return '';
    if (isLast) return t('review.unfinished');
    if (isCorrection) return t('review.correction.hint');
    if (!decision) return reviewState.isPending ? reviewState.problem || t('review.pending') : t('review.forced');
    const comparison = comparisons.get(decision);
    if (!comparison) return comparisons.problem(decision) ?? '…';
    const { drawbacks, reasons } = comparison.better;
    const [played, better] = [playedText, betterText].map((words) => words(comparison, seats));
    const [whyNot, why] = [drawbacks, reasons].map((phrases) => sentences(phrases.slice(0, 1), seats));
    if (slip) return whyNot ? `✕ ${played}. ${whyNot}\n★ ${better}` : `✕ ${played}\n★ ${better}. ${why}`;
    return decision.verdict === 'best' ? `★ ${better}\n${why}` : `${played}\n${t('review.also', { move: better })}`;
  });

  $effect(() => decision && comparisons.need(decision, PAUSE_MS));
</script>

<Note {heading} text={slip && !onwhy ? undefined : text} tone={slip ? 'bad' : decision && 'good'}>
  {#snippet details()}
    {#if slip && !onwhy}<SlipDetails {reviewState} {slip} {onfollow} />{/if}
  {/snippet}
  {#if slip && onwhy}
    <Button kind="primary" onclick={onwhy}>{t('review.why')}</Button>
  {:else if step.turn !== null}
    <Button href={linkTo('again', link.source, { at: line.index, seat: step.turn })}>{t('review.again')}</Button>
  {/if}
</Note>
