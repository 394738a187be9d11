<script lang="ts">
  import { clearestTop } from './clear-spot';
  import { notices } from './notices.svelte';

  /** A popover lies above an open sheet too. Safari 16 and televisions have none, and show the toast under the sheet. */
  function raise(toast: HTMLElement): void {
    if ('showPopover' in toast) toast.showPopover();
  }

  function place(toast: HTMLElement): void {
    if (notices.toast) toast.style.top = `${clearestTop(toast, notices.toast.mayCover)}px`;
  }
</script>

{#if notices.toast}
  {#key notices.toast.id}
    <div class="toast" popover="manual" aria-hidden="true" {@attach raise} {@attach place}>{notices.toast.text}</div>
  {/key}
{/if}

<style>
  .toast {
    position: fixed;
    inset: 0 0 auto;
    z-index: 60;
    width: fit-content;
    max-width: min(100vw - 24px, 32rem);
    margin: 0 auto;
    padding: 8px 14px;
    border: 0;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--surface);
    font-size: 0.9rem;
    white-space: pre-line;
    pointer-events: none;
  }
</style>
