<!-- @component All that was entered, the newest first. A tap on an entry goes back to change it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { eventTexts, t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { attempt, refusalText } from '../../common/failures';
  import type { Keeper } from '../../games/contract';
  import { entryText } from './entry-text';
  import type { KeeperState } from './keeper-state.svelte';

  const { keeperState, keeper, onclose }: { keeperState: KeeperState; keeper: Keeper; onclose: () => void } = $props();
  const { game, entered, kept, waiting, altered } = $derived(keeperState);
  const seats = $derived(entered.names.map((name) => ({ name })));

  async function amend(index: number): Promise<void> {
    if (await attempt(() => keeperState.amend(index))) onclose();
  }

  async function deleteWaiting(): Promise<void> {
    keeperState.amending = undefined;
    if (await attempt(() => keeperState.delete(waiting.length))) onclose();
  }
</script>

<Sheet title={t('keeper.entries')} {onclose}>
  <div class="hp-stack">
    <p class="hp-hint">{t(entered.entries.length ? 'keeper.entries.hint' : 'keeper.entries.none')}</p>
    {#if altered.length}
      <p role="alert">
        {t('keeper.altered', { count: altered.length, numbers: altered.map((index) => String(index + 1)) })}
      </p>
    {/if}
    {#if waiting.length}
      <Button icon="bin" onclick={deleteWaiting}>{t('keeper.delete_waiting', { count: waiting.length })}</Button>
    {/if}
    <ol class="hp-list">
      {#each [...entered.entries.entries()].reverse() as [index, entry] (index)}
        {const events = $derived(kept.events[index])}
        <li>
          {#if events}
            <button
              class={['hp-row', { altered: altered.includes(index) }]}
              type="button"
              data-entry={index + 1}
              onclick={() => amend(index)}
            >
              <span class="number">{index + 1}</span>
              <span class="hp-grow">{eventTexts(game, events, seats).join(' ')}</span>
              <Icon name="edit" />
            </button>
          {:else}
            <div class="hp-row waiting">
              <span class="number">{index + 1}</span>
              <span class="hp-grow">
                {entryText(entry, keeper, entered.names)}
                <small>
                  {index === kept.events.length && kept.misfit
                    ? refusalText(kept.misfit)
                    : t('keeper.waits', { number: kept.events.length + 1 })}
                </small>
              </span>
            </div>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
</Sheet>

<style>
  li > .hp-row {
    width: 100%;
    min-height: var(--touch);
    padding: 4px;
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    font-size: 0.9rem;
    line-height: 1.25;
    text-align: left;
  }
  li > .waiting,
  li > .altered {
    background: var(--warn-bg);
  }
  .number {
    min-width: 1.6em;
    color: var(--ink-soft);
    text-align: right;
  }
  small {
    display: block;
    color: var(--warn);
  }
</style>
