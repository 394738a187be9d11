<!-- @component What is said beside a board, and what can be done about it. On a phone its height is steady. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isWide } from './StudyLayout.svelte';

  interface Props {
    heading: string;
    text?: string;
    tone?: 'good' | 'bad';
    /** More than a text, below it. */
    details?: Snippet;
    /** Its buttons. */
    children?: Snippet;
  }

  const { heading, text, tone, details, children }: Props = $props();
</script>

<div class={['note', { wide: isWide.current }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within a keyboard's reach) -->
  <div class="words" role="status" tabindex="0">
    <h2 class={tone}>{heading}</h2>
    {#if text}<p>{text}</p>{/if}
    {@render details?.()}
  </div>
  <div class="buttons">{@render children?.()}</div>
</div>

<style>
  .note {
    display: flex;
    gap: 6px;
    height: var(--note-height, 7rem);
    padding: 6px 8px 6px 12px;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
    outline-offset: -3px;
  }

  p {
    white-space: pre-line;
  }

  h2 {
    margin-bottom: 2px;
    font-size: 1.2em;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .buttons {
    display: grid;
    gap: 6px;
    align-content: center;
    max-width: 5.6rem;
  }

  .buttons > :global(.button) {
    padding-inline: 8px;
  }

  @container note (max-width: 19rem) {
    .note {
      flex-direction: column;
      height: auto;
      min-height: var(--note-height, 7rem);
    }
    .buttons {
      max-width: none;
    }
  }

  .wide {
    flex-direction: column;
    gap: 12px;
    height: auto;
    min-height: 11rem;
    padding: 16px;
    font-size: 1rem;
    line-height: 1.45;
  }

  .wide .buttons {
    grid-auto-flow: column;
    max-width: none;
  }
</style>
