<!-- @component A game's review: the board at one decision, and beside it or in a sheet, the whole game's story. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { untrack } from 'svelte';
  import { router } from '../../app/router.svelte';
  import type { Suggestion } from '../../games/contract';
  import { isWide } from '../../practice/Desk.svelte';
  import { linkTo } from '../../practice/links';
  import PracticeTable from '../../practice/PracticeTable.svelte';
  import StepBar from '../../practice/StepBar.svelte';
  import { ERRORS, type Reviewing } from './reviewing.svelte';
  import Story from './Story.svelte';
  import Verdict from './Verdict.svelte';

  const { reviewing }: { reviewing: Reviewing } = $props();
  const { practice, source, decision } = $derived(reviewing);

  let showsStory = $state(untrack(() => !reviewing.isAtAMoment));

  const nextError = $derived(
    reviewing.errors.map(({ index }) => reviewing.stepOf(index)).find((at) => at > practice.index),
  );
  const suggested: Suggestion[] = $derived.by(() => {
    if (!decision) return [];
    if (!ERRORS.includes(decision.verdict)) return [{ move: decision.best }];
    return [{ move: decision.best }, { move: decision.move, tone: 'played' }];
  });

  function show(step: number): void {
    practice.goTo(step);
    showsStory = false;
  }

  $effect(() => reviewing.follow());

  $effect(() => {
    // So that coming back from "Try again" leads here. Safari allows only so many changes of address a minute.
    const link = linkTo('review', source, { at: practice.index });
    const timer = practice.index ? setTimeout(() => router.rename(link), 350) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#snippet story()}<div class="story"><Story {reviewing} onshow={show} /></div>{/snippet}

<div class="review">
  <PracticeTable
    {practice}
    title={t('review.title')}
    back={'table' in source ? `t/${source.table}` : './'}
    still
    {suggested}
    more={isWide.current ? story : undefined}
  >
    {#snippet tools()}
      <Button
        kind="quiet"
        icon="lens"
        label={t('page.analyse')}
        href={linkTo(`analysis/${practice.id}`, source, { at: practice.index })}
      />
      {#if !isWide.current}
        <Button kind="quiet" icon="chart" label={t('review.story')} onclick={() => (showsStory = true)} />
      {/if}
    {/snippet}
    {#snippet note()}<Verdict {reviewing} />{/snippet}
    {#snippet foot()}
      <StepBar {practice} />
      <Button kind="quiet" disabled={nextError === undefined} onclick={() => show(nextError ?? 0)}>
        {t('review.next_error')}
      </Button>
    {/snippet}
  </PracticeTable>
</div>

{#if showsStory && !isWide.current}
  <Sheet title={t('review.title')} onclose={() => (showsStory = false)}><Story {reviewing} onshow={show} /></Sheet>
{/if}

<style>
  .review {
    --least-board: 440px;
    --note-height: 140px;
  }
  .story {
    padding: 16px;
  }
</style>
