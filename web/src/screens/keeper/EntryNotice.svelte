<!-- @component Says which earlier entry is being changed, or which no longer fits and why. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { KeptEntry } from '../../backend/types';
  import { attempt, refusalText } from '../../common/failures';
  import type { Keeper } from '../../games/contract';
  import { entryText } from './entry-text';
  import type { KeeperState } from './keeper-state.svelte';

  interface Props {
    keeperState: KeeperState;
    keeper: Keeper;
    entry: KeptEntry;
    onlist: () => void;
  }

  const { keeperState, keeper, entry, onlist }: Props = $props();
  const { amending, shown, entered, waiting } = $derived(keeperState);
  const params = $derived({ number: shown.events.length + 1, entry: entryText(entry, keeper, entered.names) });
  const advice = $derived(shown.is_over ? 'over' : amending || entry.seat === shown.turn ? 'replace' : 'insert');
</script>

<section role="alert">
  <p>
    <b>{t(amending ? 'keeper.amending' : 'keeper.misfit', params)}</b>
    {#if shown.misfit}{refusalText(shown.misfit)}{/if}
    {t(`keeper.advice.${advice}`, { name: entered.names[shown.turn ?? 0] })}
  </p>
  <div class="hp-buttons">
    <Button onclick={() => attempt(() => keeperState.delete())}>{t('keeper.delete_entry')}</Button>
    {#if amending}
      <Button onclick={() => (keeperState.amending = undefined)}>{t('keeper.leave')}</Button>
    {:else if waiting.length > 1}
      <Button onclick={onlist}>{t('keeper.waiting', { count: waiting.length - 1 })}</Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 4px;
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--warn-bg);
    box-shadow: inset 0 0 0 1.5px var(--warn);
    font-size: 0.85rem;
    line-height: 1.25;
  }
  b {
    display: block;
  }
</style>
