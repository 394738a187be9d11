<!-- @component All else that can be done with a kept game. A hint is given only here, when it is asked for. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { backend } from '../../backend/backend';
  import type { Hint } from '../../backend/types';
  import HintList from '../../coach/HintList.svelte';
  import { loadCoachMessages } from '../../coach/phrases';
  import { gameInfo } from '../../common/catalogue';
  import { attempt, failureText } from '../../common/failures';
  import { deleteRealGame } from '../../common/real-games';
  import SettingsSheet from '../../common/SettingsSheet.svelte';
  import type { Game, Scene } from '../../games/contract';
  import { rulesPath } from '../../practice/rules-address';
  import { switchesOf } from '../../table/board';
  import ConfirmSheet from '../../table/ConfirmSheet.svelte';
  import type { KeeperState } from './keeper-state.svelte';
  import { downloadRecord, recordLink } from './record';

  interface Props {
    keeperState: KeeperState;
    game: Game;
    scene: Scene;
    onclose: () => void;
  }

  const { keeperState, game, scene, onclose }: Props = $props();
  const isGoing = $derived(!scene.places && scene.turn !== null);
  const info = $derived(gameInfo(keeperState.game));
  const rules = $derived(
    info && rulesPath(info, { players: scene.seats.length, options: keeperState.entered.options }),
  );
  let next = $state<'hint' | 'reference' | 'settings' | 'delete'>();

  async function hints(): Promise<Hint[]> {
    const { shown } = keeperState;
    const [analysis] = await Promise.all([backend.study.analyse(shown.record), loadCoachMessages(keeperState.game)]);
    return analysis.hints;
  }

  async function remove(): Promise<void> {
    await deleteRealGame(keeperState.id);
    router.go('companion');
  }
</script>

{#if next === 'hint'}
  <Sheet title={t('page.hint')} {onclose}>
    {#await hints()}
      <p class="hp-hint">{t('page.hint.coming')}</p>
    {:then found}
      <HintList hints={found} seats={scene.seats} />
    {:catch failure}
      <p role="alert">{failureText(failure)}</p>
    {/await}
  </Sheet>
{:else if next === 'reference'}
  <Sheet title={t(`${keeperState.game}.reference`)} {onclose}><game.Reference {scene} /></Sheet>
{:else if next === 'settings'}
  <SettingsSheet switches={switchesOf(game)} {onclose} />
{:else if next === 'delete'}
  <ConfirmSheet title={t('keeper.delete')} text={t('keeper.delete.hint')} act={remove} {onclose} />
{:else}
  <Sheet title={t('page.menu')} {onclose}>
    <div class="hp-buttons">
      <Button icon="card" onclick={() => (next = 'reference')}>{t(`${keeperState.game}.reference`)}</Button>
      <Button icon="book" href={rules}>{t('companion.tool.rules')}</Button>
      {#if isGoing}<Button icon="bulb" onclick={() => (next = 'hint')}>{t('page.hint')}</Button>{/if}
      <Button icon="settings" onclick={() => (next = 'settings')}>{t('page.settings')}</Button>
      <Button icon="play" href={recordLink('record', keeperState)}>{t('page.replay')}</Button>
      <Button icon="download" onclick={() => downloadRecord(keeperState)}>{t('page.record.download')}</Button>
      {#if isGoing && !keeperState.current}
        <Button icon="trophy" onclick={() => attempt(() => keeperState.stop()).then(onclose)}>
          {t('keeper.stop')}
        </Button>
      {/if}
      <Button icon="bin" onclick={() => (next = 'delete')}>{t('keeper.delete')}</Button>
    </div>
  </Sheet>
{/if}
