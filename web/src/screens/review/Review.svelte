<!-- @component A game's review, and the two screens that it leads to: a slip's likely lines, and the drill of slips. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import SettingsSheet from '../../common/SettingsSheet.svelte';
  import type { Suggestion } from '../../games/contract';
  import { linkTo } from '../../practice/links';
  import LineScreen from '../../practice/LineScreen.svelte';
  import StepBar from '../../practice/StepBar.svelte';
  import { isWide } from '../../practice/StudyLayout.svelte';
  import { switchesOf } from '../../table/board';
  import { ContinuationState, type Side } from './continuation.svelte';
  import ContinuationScreen from './ContinuationScreen.svelte';
  import { Drill, type DrillPlace } from './drill.svelte';
  import DrillScreen from './DrillScreen.svelte';
  import { moveLabel } from './move-label';
  import Overview from './Overview.svelte';
  import { isSlip, slipsToDrill } from './own-game';
  import OwnGame from './OwnGame.svelte';
  import type { ReviewState } from './review-state.svelte';
  import SlipDetails from './SlipDetails.svelte';
  import Verdict from './Verdict.svelte';

  const { reviewState }: { reviewState: ReviewState } = $props();
  const { line, link, decision, seat } = $derived(reviewState);
  const { source } = $derived(link);

  const isTall = new MediaQuery('(min-height: 521px)');
  /** Whether the lesson and a whole verdict fit beside the board. Otherwise each has a sheet. */
  const hasPanel = $derived(isWide.current && isTall.current);

  let sheet = $state<'lesson' | 'why' | 'settings' | null>(untrack(() => (link.at === undefined ? 'lesson' : null)));
  let drill = $state.raw<Drill>();
  /** It waits until the player's slips are known. */
  let drillToResume = $state.raw(
    untrack(() => (link.drill === undefined ? undefined : { at: link.at ?? 0, drill: link.drill })),
  );
  let continuation = $state.raw<ContinuationState>();
  /** How far the panel is scrolled, kept while another screen takes its place. */
  let scrollTop = 0;

  const slip = $derived(drill?.slip ?? (decision && isSlip(decision) ? decision : undefined));
  const ownSlips = $derived(reviewState.decisionsOf(seat).filter(isSlip));
  const nextSlip = $derived(ownSlips.find(({ number }) => number - 1 > line.index) ?? ownSlips[0]);
  const suggested: Suggestion[] = $derived.by(() => {
    if (!decision) return [];
    return [...reviewState.bestMarks(decision), ...(slip ? [{ move: slip.move, tone: 'played' as const }] : [])];
  });
  const keys = [
    { key: 'n', label: 'review.next_error', run: showNextSlip },
    { key: 'v', label: 'review.likely.title', run: () => follow('better') },
    { key: 'l', label: 'review.drill', run: () => beginDrill() },
  ];
  const onclose = (): void => void (sheet = null);

  function show(step: number): void {
    line.goTo(step);
    sheet = null;
  }

  function showNextSlip(): void {
    if (nextSlip) show(nextSlip.number - 1);
  }

  function follow(side: Side): void {
    const likely = slip && reviewState.continuations.get(slip);
    if (!slip || !likely) return;
    sheet = null;
    continuation = new ContinuationState(line, slip, likely, side);
  }

  function beginDrill(resumed?: DrillPlace): void {
    const [first, ...others] = slipsToDrill(ownSlips);
    if (!first) return;
    sheet = null;
    drill = new Drill(line, [first, ...others], resumed);
  }

  function endDrill(): void {
    drill = undefined;
    sheet = 'lesson';
  }

  $effect(() => reviewState.poll());
  $effect(() => reviewState.keepPuzzles());
  $effect(() => reviewState.keepAccuracy());

  $effect(() => {
    if (!drillToResume || !reviewState.isLessonReady) return;
    beginDrill(drillToResume);
    drillToResume = undefined;
  });

  $effect(() => {
    // The address keeps the place, for a reload and for coming back.
    const drilled = drill?.place ?? drillToResume;
    const spot = drilled ?? (line.index ? { at: line.index } : {});
    return router.replaceSoon(linkTo('review', source, { ...spot, seat }));
  });
</script>

{#snippet lesson()}
  <OwnGame {reviewState} onshow={show} ondrill={() => beginDrill()} />
  <div class="overview">
    <h2>{t('review.overview')}</h2>
    <Overview {reviewState} onshow={show} />
  </div>
{/snippet}

{#snippet panel()}
  <div
    class="lesson"
    onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
    {@attach (element) => void (element.scrollTop = scrollTop)}
  >
    {@render lesson()}
  </div>
  <!-- A slip in the very first move must not cover the lesson that the review opens on. -->
  {const onwhy = $derived(sheet === 'lesson' && !line.index ? onclose : undefined)}
  <div class="verdict"><Verdict {reviewState} onfollow={follow} {onwhy} /></div>
{/snippet}

{#snippet note()}<Verdict {reviewState} onfollow={follow} onwhy={() => (sheet = 'why')} />{/snippet}

{#if continuation}
  {const comparison = $derived(reviewState.comparisons.get(continuation.slip))}
  <ContinuationScreen {continuation} {comparison} onclose={() => (continuation = undefined)} />
{:else if drill}
  <DrillScreen {reviewState} {drill} onwhy={() => (sheet = 'why')} onfollow={follow} onclose={endDrill} />
{:else}
  <LineScreen
    {line}
    title={t('review.title')}
    back={'table' in source ? `t/${source.table}` : undefined}
    {keys}
    {suggested}
    note={hasPanel ? undefined : note}
    more={hasPanel ? panel : undefined}
  >
    {#snippet tools()}
      {#if !hasPanel}
        <Button kind="quiet" icon="chart" label={t('review.lesson')} onclick={() => (sheet = 'lesson')} />
      {/if}
      <Button
        kind="quiet"
        icon="lens"
        label={t('page.analyse')}
        href={linkTo(`analysis/${line.id}`, source, { at: line.index })}
      />
      <Button kind="quiet" icon="settings" label={t('page.settings')} onclick={() => (sheet = 'settings')} />
    {/snippet}
    {#snippet foot()}
      <StepBar {line} label={moveLabel(line)} />
      <Button kind="quiet" disabled={!nextSlip || nextSlip.index === decision?.index} onclick={showNextSlip}>
        {t('review.next_error')}
      </Button>
    {/snippet}
  </LineScreen>
{/if}

{#if sheet === 'settings'}
  <SettingsSheet switches={switchesOf(line.game)} {onclose} />
{:else if sheet === 'lesson' && !hasPanel}
  <Sheet title={t('review.title')} {onclose}>{@render lesson()}</Sheet>
{:else if sheet === 'why' && slip}
  <Sheet title={reviewState.headingOf(slip)} {onclose}>
    <div class="hp-stack">
      <SlipDetails {reviewState} {slip} onfollow={follow} />
      {#if !drill}
        <Button href={linkTo('again', source, { at: slip.number - 1, seat: slip.seat })}>{t('review.again')}</Button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .lesson {
    flex: 1 1 0;
    min-height: 0;
    padding: 8px 16px 16px;
    overflow-y: auto;
  }

  .overview {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }

  h2 {
    margin-bottom: 10px;
    font-size: 1.3rem;
  }

  .verdict {
    z-index: 1;
    flex: none;
    max-height: 75%;
    overflow-y: auto;
    border-top: 1px solid var(--line-strong);
    box-shadow: 0 -6px 14px -8px #3a261066;
  }
</style>
