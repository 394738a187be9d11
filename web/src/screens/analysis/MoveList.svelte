<!-- @component The moves on the analysis board, with each variation indented below the move that it replaces. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { eventTexts, t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import type { Step } from '../../backend/types';
  import { majorTexts } from '../../table/log';
  import type { AnalysisState } from './analysis-state.svelte';

  const { analysisState }: { analysisState: AnalysisState } = $props();
  const { line, tree } = $derived(analysisState);
  const first = $derived(tree.after(tree.opening)[0]);
  let list = $state<HTMLElement>();

  function textOf({ events, move }: Step): string {
    const major = majorTexts(events, line.id, line.game, line.seats).join(' ');
    return major || eventTexts(line.id, events, line.seats)[0] || (move ?? '');
  }

  $effect(() => {
    void line.step;
    // `scrollIntoView` would also scroll a phone's page away from the board.
    const row = list?.querySelector<HTMLElement>('[aria-current]');
    list?.scrollTo(0, row ? row.offsetTop - (list.clientHeight - row.offsetHeight) / 2 : 0);
  });
</script>

{#snippet moves(from: Step, number: number)}
  {#each tree.lineFrom(from) as step, index (step)}
    {const [main, ...others] = $derived(tree.alternatives(step))}
    <li>
      <button aria-current={step === line.step ? 'step' : undefined} onclick={() => analysisState.show(step)}>
        <span class="number">{number + index}</span>
        {#if step.mover === null}<span></span>{:else}<PlayerBadge seat={step.mover} size={16} />{/if}
        <span>{textOf(step)}</span>
      </button>
      {#each step === main ? others : [] as other (other)}
        <ol class="hp-list variation" aria-label={t('analysis.variation')}>{@render moves(other, number + index)}</ol>
      {/each}
    </li>
  {/each}
{/snippet}

{#if first}
  <ol class="hp-list moves" aria-label={t('analysis.moves')} bind:this={list}>{@render moves(first, 1)}</ol>
  <div class="hp-buttons">
    <Button
      wide
      disabled={!analysisState.fork}
      whyNot={analysisState.fork ? undefined : t('analysis.on_main_line')}
      onclick={() => tree.promote(line.step)}
    >
      {t('analysis.promote')}
    </Button>
    <Button wide disabled={line.index === 0} onclick={() => analysisState.deleteShown()}>{t('analysis.delete')}</Button>
  </div>
{/if}
{#if analysisState.restore}<Button icon="undo" onclick={analysisState.restore}>{t('analysis.restore')}</Button>{/if}

<style>
  .moves {
    position: relative;
    max-height: 12.5rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.85rem;
  }

  .variation {
    margin-left: 12px;
    border-left: 3px solid var(--line-strong);
  }

  /* Deeper ones would leave no room for their words. */
  .variation .variation .variation .variation {
    margin-left: 0;
  }

  li > button {
    display: grid;
    grid-template-columns: minmax(1.6em, auto) auto minmax(0, 1fr);
    gap: 6px;
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding: 2px 8px 2px 4px;
    border: 0;
    background: none;
    line-height: 1.25;
    text-align: left;
    outline-offset: -3px;
  }

  li > [aria-current] {
    background: var(--surface-2);
    font-weight: 700;
  }

  .number {
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
