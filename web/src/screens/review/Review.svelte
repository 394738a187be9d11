<!-- @component A game's review: the board at one decision, and beside it or in a sheet, the whole game's overview. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { untrack } from 'svelte';
  import { router } from '$kit/router.svelte';
  import type { Suggestion } from '../../games/contract';
  import { isWide } from '../../practice/StudyLayout.svelte';
  import { linkTo } from '../../practice/links';
  import LineScreen from '../../practice/LineScreen.svelte';
  import StepBar from '../../practice/StepBar.svelte';
  import { ERRORS, type ReviewState } from './review-state.svelte';
  import Overview from './Overview.svelte';
  import Verdict from './Verdict.svelte';

  const { reviewState }: { reviewState: ReviewState } = $props();
  const { line, source, decision } = $derived(reviewState);

  let showsOverview = $state(untrack(() => !reviewState.wasLinkedToStep));

  const nextError = $derived(
    reviewState.errors.map(({ index }) => reviewState.stepOf(index)).find((at) => at > line.index),
  );
  const suggested: Suggestion[] = $derived.by(() => {
    if (!decision) return [];
    if (!ERRORS.includes(decision.verdict)) return [{ move: decision.best }];
    return [{ move: decision.best }, { move: decision.move, tone: 'played' }];
  });

  function show(step: number): void {
    line.goTo(step);
    showsOverview = false;
  }

  $effect(() => reviewState.poll());

  $effect(() => {
    // The address keeps the step, for coming back from "Try again". It waits, as Safari limits changes of address.
    const link = linkTo('review', source, { at: line.index });
    const timer = line.index ? setTimeout(() => router.replace(link), 350) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#snippet overview()}<div class="overview"><Overview {reviewState} onshow={show} /></div>{/snippet}

<div class="review">
  <LineScreen
    {line}
    title={t('review.title')}
    back={'table' in source ? `t/${source.table}` : undefined}
    {suggested}
    more={isWide.current ? overview : undefined}
  >
    {#snippet tools()}
      <Button
        kind="quiet"
        icon="lens"
        label={t('page.analyse')}
        href={linkTo(`analysis/${line.id}`, source, { at: line.index })}
      />
      {#if !isWide.current}
        <Button kind="quiet" icon="chart" label={t('review.overview')} onclick={() => (showsOverview = true)} />
      {/if}
    {/snippet}
    {#snippet note()}<Verdict {reviewState} />{/snippet}
    {#snippet foot()}
      <StepBar {line} />
      <Button kind="quiet" disabled={nextError === undefined} onclick={() => show(nextError ?? 0)}>
        {t('review.next_error')}
      </Button>
    {/snippet}
  </LineScreen>
</div>

{#if showsOverview && !isWide.current}
  <Sheet title={t('review.title')} onclose={() => (showsOverview = false)}>
    <Overview {reviewState} onshow={show} />
  </Sheet>
{/if}

<style>
  .review {
    --note-height: 8.75rem;
  }
  .overview {
    padding: 16px;
  }
</style>
