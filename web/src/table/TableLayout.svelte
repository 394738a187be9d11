<!-- @component One bar, the board in all the rest, and on a desktop a panel beside it. -->
<script lang="ts" module>
  import { MediaQuery } from 'svelte/reactivity';

  export const hasPanel = new MediaQuery('(min-width: 1000px)');
</script>

<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Which moment of the game the board shows. */
    seq: number;
    bar: Snippet;
    children: Snippet;
    panel?: Snippet;
    /** Never laid over the board: it heads the panel or, on a phone, pushes the board down the page. */
    result?: Snippet;
    /** It heads the panel or, on a phone, takes its room from the board. */
    notice?: Snippet;
    foot?: Snippet;
  }

  const { title, seq, bar, children, panel, result, notice, foot }: Props = $props();
  let barHeight = $state(0);
  // Not a custom property, whose change would have the whole board styled again.
  const room = $derived(`calc(100dvh - max(${barHeight}px, var(--touch)) - env(safe-area-inset-bottom))`);
</script>

<div class="layout">
  <header class="hp-felt hp-bar" bind:offsetHeight={barHeight}>
    <h1 class="sr-only">{title}</h1>
    {@render bar()}
  </header>
  <main>
    {#if !hasPanel.current}{@render result?.()}{/if}
    <div class="viewport" style:min-height={room}>
      {#if !hasPanel.current}{@render notice?.()}{/if}
      <div class="board" data-seq={seq} tabindex="-1">{@render children()}</div>
      {#if foot}<div class="foot hp-felt hp-bar">{@render foot()}</div>{/if}
    </div>
  </main>
  {#if hasPanel.current && (panel || result)}
    <aside aria-label={t('page.panel')} style:height={room}>
      {@render notice?.()}
      {@render result?.()}
      {@render panel?.()}
    </aside>
  {/if}
</div>

<style>
  .layout {
    --notice-radius: 0;
    /* Below this height the page scrolls, as a board can't shrink further. */
    --least: 440px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
  }
  @media (orientation: landscape) and (max-height: 520px) {
    .layout {
      --least: 250px;
    }
  }
  header {
    top: 0;
    grid-column: 1 / -1;
  }
  .foot {
    bottom: 0;
  }
  .viewport {
    display: flex;
    flex-direction: column;
  }
  .board {
    position: relative;
    flex: 1 0 var(--least);
    container: board / size;
    outline: none;
    isolation: isolate;
  }
  aside {
    display: flex;
    flex-direction: column;
    width: 340px;
    min-height: var(--least);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>
