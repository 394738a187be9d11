<!-- @component The frame of a keypad: what it asks for, a few tools, and keys in rows of five. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } = $props();
</script>

<div class="pad" role="group" aria-label={title} data-pad>
  <div class="hp-row head"><b class="hp-grow" aria-live="polite">{title}</b>{@render tools?.()}</div>
  <div class="keys">{@render children()}</div>
</div>

<style>
  .pad {
    padding: 0 8px 8px;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--surface-2);
    box-shadow: 0 -2px 10px #0004;
    color: var(--ink);
    touch-action: manipulation;
  }
  .head,
  .keys {
    max-width: 24rem;
    margin: auto;
  }
  .head {
    gap: 0;
    min-height: var(--touch);
    padding-left: 4px;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 4px;
  }
</style>
