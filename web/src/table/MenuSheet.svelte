<script lang="ts" module>
  export type SheetName =
    | 'menu'
    | 'log'
    | 'reference'
    | 'players'
    | 'find_seat'
    | 'invite'
    | 'handover'
    | 'settings'
    | 'help'
    | 'hints'
    | 'resign'
    | 'end';
</script>

<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { IconName } from '$kit/icons';
  import Sheet from '$kit/Sheet.svelte';
  import Switch from '$kit/Switch.svelte';
  import { backend } from '../backend/backend';
  import { attempt } from '../common/failures';
  import { gameName } from '../common/names';
  import SpeedChoice from '$kit/SpeedChoice.svelte';
  import KakaoOffer from './KakaoOffer.svelte';
  import { canFindSeat, mayAutomateOnlyMoves, mayResign } from './seats';
  import type { TableSession } from './session.svelte';
  import { whyNoUndo } from './status';
  import { hasPanel } from './TableLayout.svelte';

  const { session, open }: { session: TableSession; open: (sheet: SheetName | null) => void } = $props();
  const { live, table } = $derived(session);

  function undo(): void {
    session.undo();
    open(null);
  }
</script>

{#snippet item(sheet: SheetName, icon: IconName)}
  <Button {icon} onclick={() => open(sheet)}>{t(`page.${sheet}`)}</Button>
{/snippet}

<Sheet title={gameName(table.game)} onclose={() => open(null)}>
  <div class="hp-stack">
    <KakaoOffer {live} />
    <SpeedChoice />
    {#if table.seat !== null}
      <div class="explained">
        <Button icon="undo" disabled={!session.canUndo} onclick={undo}>{t('page.undo')}</Button>
        <p class="hp-hint">{whyNoUndo(session)}</p>
        {#if !session.hints.areAllowed && !table.is_over && !hasPanel.current}
          <Button icon="bulb" disabled>{t('page.hint')}</Button>
          <p class="hp-hint">{session.hints.whyNot}</p>
        {/if}
      </div>
    {/if}
    {#if mayAutomateOnlyMoves(table) && table.seat !== null}
      {const seat = $derived(table.seat)}
      <div>
        <Switch
          label={t('page.only_moves')}
          on={table.auto_only_moves ?? false}
          onchange={(on) => attempt(() => live.api.setOnlyMoves(seat, on))}
        />
        <p class="hp-hint">{t('page.only_moves.hint')}</p>
      </div>
    {/if}
    <div class="items">
      {@render item('players', 'people')}
      {@render item('settings', 'settings')}
      {#if !backend.local}
        {@render item('invite', 'share')}
        {#if table.seat !== null}{@render item('handover', 'phone')}{/if}
        {#if canFindSeat(table) && !live.television}{@render item('find_seat', 'lens')}{/if}
        {#if live.television}
          <Button icon="back" href="t/{table.id}">{t('page.television.leave')}</Button>
        {:else}
          <Button icon="television" href="t/{table.id}/tv">{t('page.television')}</Button>
        {/if}
      {/if}
      {@render item('help', 'keys')}
      {#if mayResign(table).length}{@render item('resign', 'flag')}{/if}
      {#if table.is_host && table.status === 'playing' && !table.settings.rated && !live.television}{@render item(
          'end',
          'close',
        )}{/if}
      <Button icon="home" href="./">{t('page.home')}</Button>
    </div>
  </div>
</Sheet>

<style>
  .items,
  .explained {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(9rem, 40%)), 1fr));
    gap: 8px;
    font-size: 0.9rem;
  }
  .explained {
    align-items: center;
  }
  :is(.items, .explained) > :global(.button) {
    min-height: 54px;
    gap: 8px;
    justify-content: flex-start;
    padding-inline: 10px;
    text-align: left;
  }
</style>
