<!-- @component A place for one piece. A tap opens the keypad for it. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Entry, Slot } from './entry.svelte';

  const { entry, slot, label, children }: { entry: Entry; slot: Slot; label: string; children: Snippet } = $props();
  const isChosen = $derived(entry.isAt(slot));
  let button: HTMLElement;

  async function choose(event: MouseEvent): Promise<void> {
    entry.slot = isChosen ? undefined : slot;
    await tick();
    // A keyboard or a screen reader would have the whole form to cross.
    if (event.detail === 0) button.closest('dialog')?.querySelector<HTMLElement>('[data-pad] .keys button')?.focus();
  }

  /** Shows the slot above the keypad, with as much of its grid or list as there is room for. */
  function reveal(): void {
    const pad = button?.closest('dialog')?.querySelector('[data-pad]');
    if (!pad) return;
    for (const each of [button.closest<HTMLElement>('[role=group]') ?? button, button]) {
      each.style.scrollMarginBottom = `${pad.clientHeight + 8}px`;
      each.scrollIntoView({ block: 'nearest' });
    }
  }

  $effect(() => {
    if (isChosen) void tick().then(reveal);
  });
</script>

<button type="button" aria-label={label} aria-pressed={isChosen} bind:this={button} onclick={choose}>
  {@render children()}
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 7px;
    background: var(--slot, none);
    box-shadow: inset 0 0 0 1.5px var(--line);
    color: var(--ink-soft);
    scroll-margin-top: 8px;
    touch-action: manipulation;
  }
  [aria-pressed='true'] {
    z-index: 1;
    background: var(--warn-bg);
    box-shadow: 0 0 0 3px var(--focus);
  }
</style>
