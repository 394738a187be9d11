<!-- @component The score pad: the result or what the last round leads to, the form for a round, and the earlier rounds. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { announce } from '$kit/notices.svelte';
  import { tick, untrack } from 'svelte';
  import ScoreTable from '../figures/ScoreTable.svelte';
  import RoundForm from './RoundForm.svelte';
  import RoundResult from './RoundResult.svelte';
  import { ScoreSheet, type Props } from './score-sheet.svelte';

  const props: Props = $props();
  const { names, reference } = $derived(props);
  const sheet = untrack(() => new ScoreSheet(() => props));
  const { answer, entries } = $derived(sheet);
  const winners = $derived(names.filter((_, seat) => answer?.standings[seat] === 1));
  let top = $state<HTMLElement>();

  void untrack(() => sheet.open());

  async function showTop(): Promise<void> {
    await tick();
    top?.scrollIntoView();
    top?.focus({ preventScroll: true });
  }

  function onsaved(): void {
    announce(t('gearworks.score.saved'));
    void showTop();
  }

  function correct(round?: number): void {
    sheet.correct(round);
    void showTop();
  }
</script>

{#snippet result(round: number)}
  <RoundResult
    {names}
    {round}
    entries={entries.rounds[round] ?? []}
    next={answer?.next_rounds[round]}
    oncorrect={() => correct(round)}
  />
{/snippet}

<div class="hp-stack rounds" tabindex="-1" bind:this={top}>
  {#if !answer && sheet.fault}
    <p class="hp-card" role="alert">{sheet.fault.fault}</p>
    <Button onclick={() => sheet.open()}>{t('page.retry')}</Button>
  {:else if !answer}
    <p class="hp-card hp-hint">{t('page.loading')}</p>
  {:else if entries.correction}
    <RoundForm {sheet} {names} {reference} parts={answer.parts} {onsaved} oncancel={() => correct()} />
  {:else}
    {const played = $derived([...entries.rounds.keys()])}
    {#if !answer.is_over}
      {#if played.length}{@render result(played.length - 1)}{/if}
      <RoundForm {sheet} {names} {reference} parts={answer.parts} {onsaved} />
    {/if}
    {#if played.length}
      <section class="hp-card">
        <h2>{answer.is_over ? t('page.tables.winners', { names: winners }) : t('gearworks.score.so_far')}</h2>
        <ScoreTable {names} scores={answer.scores} standings={answer.standings} points={reference.points} />
      </section>
    {/if}
    {#each answer.is_over ? played : played.slice(0, -1) as round (round)}{@render result(round)}{/each}
  {/if}
</div>

<style>
  .rounds {
    outline: none;
    scroll-margin-top: 8px;
  }
  h2 {
    margin-bottom: 8px;
    overflow-wrap: anywhere;
  }
</style>
