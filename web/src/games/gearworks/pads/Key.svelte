<!-- @component One key of a keypad. One that is `off` keeps its place and the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label?: string;
    pressed?: boolean;
    off?: boolean;
    /** How many of the five columns it takes. */
    span?: number;
    onpress: () => void;
    children: Snippet;
  }

  const { label, pressed, off, span = 1, onpress, children }: Props = $props();
</script>

<button
  type="button"
  style:grid-column="span {span}"
  aria-label={label}
  aria-pressed={pressed}
  aria-disabled={off || undefined}
  onclick={() => off || onpress()}
>
  {@render children()}
</button>

<style>
  button {
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--ink);
    font: 1.3rem/1 var(--font-display);
    user-select: none;
  }
  [aria-pressed='true'] {
    outline: 3px solid var(--ink);
    outline-offset: -1px;
    background: var(--warn-bg);
  }
  [aria-disabled] {
    opacity: 0.25;
  }
</style>
