<!-- @component A board with something to read beside it: in a panel on a wide screen, and on a phone above it. -->
<script lang="ts" module>
  import type { Command } from '$kit/keys';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';

  export const isWide = new MediaQuery('(min-width: 1000px), (min-width: 740px) and (max-height: 520px)');

  /** What a screen puts around the board. */
  export interface Layout {
    title: string;
    /** A small line under the title; by default, what has just happened. */
    status?: string;
    /** Where the way out leads; by default, to the screen before. */
    back?: string;
    /** What the way out does, on a screen that has no address of its own. */
    onback?: () => void;
    /** The screen's own keyboard shortcuts. */
    keys?: Command[];
    /** Whether moves can be made, so that the board's own keys are listed. */
    isPlayable?: boolean;
    /** Buttons at the end of the bar. */
    tools?: Snippet;
    /** Always in sight. Give it a steady height, as the board takes what it leaves. */
    note?: Snippet;
    /** Below the note on a wide screen, and on a phone below the board, to scroll to. */
    more?: Snippet;
    foot?: Snippet;
  }
</script>

<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { onKeys } from '$kit/keys';
  import { announce } from '$kit/notices.svelte';
  import { router } from '$kit/router.svelte';
  import Title from '$kit/Title.svelte';
  import { untrack } from 'svelte';
  import type { Entry } from '../backend/types';
  import type { Game, Scene } from '../games/contract';
  import { answersTo } from '../table/board';
  import HelpSheet from '../table/HelpSheet.svelte';
  import { majorTexts } from '../table/log';
  import ReferenceSheet from '../table/ReferenceSheet.svelte';
  import Keys, { boundKeys } from './Keys.svelte';

  interface Props extends Layout {
    id: string;
    game: Game;
    scene: Scene;
    options: Record<string, unknown>;
    /** What led to the scene. */
    events: Entry[];
    /** Which moment of the game the board shows. */
    seq: number;
    board: Snippet<[openReference: () => void]>;
  }

  const { id, game, scene, options, events, seq, board, ...layout }: Props = $props();
  const { title, status, back, onback, keys = [], isPlayable = true, tools, note, more, foot } = $derived(layout);
  const news = $derived(majorTexts(events, id, game, scene.seats));
  const spoken = $derived(news.join(' '));
  let barHeight = $state<number>();
  let sheet = $state<'reference' | 'help' | null>(null);
  const openReference = (): void => void (sheet = 'reference');
  const openHelp = (): void => void (sheet = 'help');
  const onclose = (): void => void (sheet = null);
  const questions = $derived(game.questions(scene));
  const commands = $derived([
    ...keys,
    { key: 'r', label: `${id}.reference`, run: openReference },
    { key: '?', label: 'page.help', run: openHelp },
  ]);

  $effect(() => {
    const text = spoken;
    if (text) untrack(() => announce(text));
  });
</script>

<Keys {commands} />
<svelte:window onkeydown={onKeys(answersTo(questions))} />
<Title text={title} />

<div class={['layout', { wide: isWide.current }]} style:--bar-height={barHeight && `${barHeight}px`}>
  <header class="hp-felt hp-bar" bind:offsetHeight={barHeight}>
    <Button
      kind="quiet"
      icon="back"
      label={t('page.back')}
      href={back}
      onclick={back ? undefined : (onback ?? (() => router.back()))}
    />
    <div class="hp-grow words">
      <h1 class="hp-clip">{title}</h1>
      {#if status ?? news[0]}<p class="hp-clip" data-excerpt>{status ?? news[0]}</p>{/if}
    </div>
    {@render tools?.()}
    <Button kind="quiet" icon="card" label={t(`${id}.reference`)} onclick={openReference} />
    {#if isWide.current}<Button kind="quiet" icon="keys" label={t('page.help')} onclick={openHelp} />{/if}
  </header>
  <main>
    <div class="viewport">
      {#if note && !isWide.current}<div class="note">{@render note()}</div>{/if}
      <div class="board" data-seq={seq} tabindex="-1">{@render board(openReference)}</div>
      {#if foot}<div class="foot hp-felt hp-bar">{@render foot()}</div>{/if}
    </div>
    {#if isWide.current ? note || more : more}
      <div class="panel">
        {#if note && isWide.current}<div class="note">{@render note()}</div>{/if}
        {@render more?.()}
      </div>
    {/if}
  </main>
</div>

{#if sheet === 'reference'}
  <ReferenceSheet {id} {game} {scene} {options} {onclose} />
{:else if sheet === 'help'}
  <HelpSheet {questions} shortcuts={[...((isPlayable && game.shortcuts) || []), ...boundKeys()]} {onclose} />
{/if}

<style>
  .layout {
    --room: calc(100dvh - var(--bar-height, var(--touch)) - env(safe-area-inset-bottom));
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  header {
    top: 0;
  }
  .foot {
    bottom: 0;
  }
  h1 {
    font-size: 1.05rem;
    line-height: 1.3;
  }
  @container (max-width: 19rem) {
    h1 {
      white-space: normal;
    }
  }
  p {
    font-size: 0.75rem;
    line-height: 1.25;
  }
  .viewport {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: var(--room);
    container: note / inline-size;
  }
  .board {
    position: relative;
    /* A board can't shrink further, so below this the page scrolls. */
    flex: 1 0 440px;
    container: board / size;
    outline: none;
    isolation: isolate;
  }
  @media (orientation: landscape) and (max-height: 520px) {
    .board {
      flex-basis: 250px;
    }
  }
  .viewport > .note {
    top: var(--bar-height, var(--touch));
  }
  /* With large text a note fills the screen, and must be able to scroll out of the board's way. */
  @container note (max-width: 19rem) {
    .viewport > .note {
      position: static;
    }
  }

  .note {
    position: sticky;
    top: 0;
    z-index: 29;
    flex: none;
    /* A border would make a note, a board and two bars too tall for a screen of 640 px. */
    box-shadow: 0 1px var(--line);
    background: var(--surface);
  }
  .panel {
    background: var(--surface);
  }
  .wide main {
    display: flex;
  }
  .wide .viewport {
    flex: 1;
  }
  .wide .panel {
    display: flex;
    flex-direction: column;
    width: clamp(230px, 29vw, 400px);
    height: var(--room);
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  .wide .words {
    display: flex;
    gap: 16px;
    align-items: baseline;
  }
  .wide h1 {
    flex: none;
    max-width: 70%;
    font-size: 1.3rem;
  }
  .wide p {
    font-size: 1rem;
  }
</style>
