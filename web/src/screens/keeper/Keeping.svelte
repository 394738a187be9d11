<!-- @component A game being kept: how everyone stands, and below that, within a thumb's reach, the moves to tap. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { keepAwake } from '$kit/device';
  import { eventTexts, t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import Title from '$kit/Title.svelte';
  import type { GameInfo } from '../../backend/types';
  import { attempt } from '../../common/failures';
  import type { Game, Keeper, Scene, Study } from '../../games/contract';
  import { calculatorOf } from '../finish/calculate';
  import CorrectionSheet from './CorrectionSheet.svelte';
  import EntryNotice from './EntryNotice.svelte';
  import EntriesSheet from './EntriesSheet.svelte';
  import type { KeeperState } from './keeper-state.svelte';
  import MenuSheet from './MenuSheet.svelte';
  import { downloadRecord } from './record';
  import Result from './Result.svelte';

  interface Props {
    keeperState: KeeperState;
    info: GameInfo;
    game: Game;
    study: Study;
    keeper: Keeper;
  }

  const { keeperState, info, game, study, keeper }: Props = $props();
  const { shown, entered, amending, current } = $derived(keeperState);
  const places = $derived(amending ? null : keeperState.places);
  const scene: Scene = $derived({
    view: shown.view,
    guide: shown.guide,
    reference: info.reference,
    seats: entered.names.map((name) => ({ name, isBot: false, isMine: true, isAway: false })),
    me: shown.turn,
    turn: shown.turn,
    places,
    log: shown.events.flat(),
  });
  const isOver = $derived(places !== null);
  const title = $derived(
    isOver || shown.turn === null ? t('page.turn.over') : t('page.turn.other', { name: entered.names[shown.turn] }),
  );
  const news = $derived(eventTexts(info.id, shown.events.at(-1) ?? [], scene.seats).join(' '));
  /** The moves to check, once all fit. As text, so that the list opens only when they change. */
  const altered = $derived(keeperState.waiting.length ? '' : keeperState.altered.join());

  let sheet = $state<'entries' | 'correction' | 'calculator' | 'menu' | null>(null);
  const onclose = (): void => void (sheet = null);
  const refresh = (): void => void attempt(() => keeperState.refresh());

  async function play(moves: string[]): Promise<void> {
    const wasEarlier = Boolean(current);
    if ((await keeperState.play(moves)) && wasEarlier && !keeperState.current && !altered) toast(t('keeper.all_fit'));
  }

  /** The second half of a double tap would land on the next player's keys, or on the die's. */
  function dropSecondTap(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  }

  $effect(() => (isOver ? undefined : keepAwake()));
  $effect(() => {
    if (altered) sheet = 'entries';
  });
</script>

<svelte:window
  onfocus={refresh}
  onstorage={refresh}
  onbeforeunload={(event) => keeperState.isSaved || event.preventDefault()}
/>
<svelte:document onvisibilitychange={refresh} />
<Title text={title} />

<div class="keeping">
  <header class="hp-bar hp-felt">
    <Button kind="quiet" icon="back" label={t('page.companion')} href="companion" />
    <h1 class="hp-grow hp-clip" data-excerpt>{title}</h1>
    {#if keeperState.isSaved}<small>{t('keeper.saved')}</small>{/if}
    <Button kind="quiet" icon="menu" label={t('page.menu')} onclick={() => (sheet = 'menu')} />
  </header>
  <main>
    {#if !keeperState.isSaved}
      <div class="hp-row unsaved" role="alert">
        <p class="hp-grow">{t('keeper.unsaved')}</p>
        <Button icon="download" label={t('page.record.download')} onclick={() => downloadRecord(keeperState)} />
      </div>
    {/if}
    {#if places}
      <Result {keeperState} {game} {scene} {places} />
    {:else}
      <keeper.Standing {scene} />
      <p class={['news', { 'sr-only': current }]} aria-live="polite">{news || t('keeper.first')}</p>
      {#if current}<EntryNotice {keeperState} {keeper} entry={current} onlist={() => (sheet = 'entries')} />{/if}
      <div class="pad" aria-busy={keeperState.isBusy} onclickcapture={dropSecondTap}>
        <keeper.MovePad {scene} details={shown.details} onenter={(moves) => attempt(() => play(moves))} />
      </div>
    {/if}
  </main>
  <footer class="hp-felt">
    <Button kind="quiet" icon="undo" disabled={!keeperState.canUndo} onclick={() => attempt(() => keeperState.undo())}>
      {t('page.undo')}
    </Button>
    <Button kind="quiet" icon="log" onclick={() => (sheet = 'entries')}>{t('keeper.entries')}</Button>
    <Button kind="quiet" icon="edit" disabled={isOver || shown.is_over} onclick={() => (sheet = 'correction')}>
      {t('keeper.correct')}
    </Button>
    <Button kind="quiet" icon="flag" onclick={() => (sheet = 'calculator')}>{t('keeper.calculator')}</Button>
  </footer>
</div>

{#if sheet === 'entries'}
  <EntriesSheet {keeperState} {keeper} {onclose} />
{:else if sheet === 'correction'}
  {#key shown}<CorrectionSheet {keeperState} {study} {scene} {onclose} />{/key}
{:else if sheet === 'calculator'}
  <Sheet wide title={t('companion.tool.finish')} {onclose}>
    <keeper.Calculator {scene} calculate={calculatorOf(info.id)} />
  </Sheet>
{:else if sheet === 'menu'}
  <MenuSheet {keeperState} {game} {scene} {onclose} />
{/if}

<style>
  .keeping {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  h1 {
    font-size: 1.25rem;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    padding: 8px max(8px, 50% - 22rem);
    overflow-y: auto;
  }
  .news {
    font-size: 0.9rem;
    line-height: 1.25;
  }
  .pad {
    display: grid;
    gap: 5px;
  }
  @media (max-width: 751px) {
    .pad {
      margin-top: auto;
    }
  }
  .unsaved {
    padding: 4px 4px 4px 10px;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1.5px var(--bad);
    color: var(--bad);
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.25;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    padding: 0 max(0px, 50% - 22rem) env(safe-area-inset-bottom);
    font-size: 0.8rem;
  }
  footer > :global(.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 1px;
    padding: 4px 2px;
  }
</style>
