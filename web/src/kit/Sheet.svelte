<!-- @component A modal dialog, open while it is mounted: a sheet from below on a phone, a card on a desktop. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './i18n.svelte';
  import LiveRegion from './LiveRegion.svelte';
  import { notices } from './notices.svelte';
  import { router } from './router.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in sight below what scrolls. */
    footer?: Snippet;
    wide?: boolean;
    /** Kept as `router.sheetName`, so that the screen can open the sheet again after a reload. */
    name?: string;
  }

  const { title, onclose, children, footer, wide = false, name }: Props = $props();
  const id = $props.id();

  $effect(() => router.closeOnBack(() => onclose(), name));

  /** Closes at once on Escape. The `close` event comes a frame later, when a shortcut may have opened another sheet. */
  function oncancel(event: Event): void {
    // The same event comes up from a file field whose chooser was dismissed.
    if (event.target !== event.currentTarget || !event.cancelable) return;
    event.preventDefault();
    onclose();
  }

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is unmounted, not closed, doesn't hand the focus back by itself.
    return () =>
      queueMicrotask(() => (opener instanceof HTMLElement || opener instanceof SVGElement) && opener.focus());
  }
</script>

<dialog
  {@attach open}
  class={{ wide }}
  aria-labelledby={id}
  {onclose}
  {oncancel}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="above">{@render notices.aboveSheets?.()}</div>
  <div class="head">
    <h2 {id}>{title}</h2>
    <Button kind="quiet" icon="close" label={t('page.close')} onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within a keyboard's reach) -->
  <div class="body" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot">{@render footer()}</div>{/if}
  <LiveRegion />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 30rem;
    max-height: 92dvh;
    margin: auto auto 0;
    padding: 0 0 env(safe-area-inset-bottom);
    border: 0;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
    animation: rise 0.18s ease-out;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #140c0488;
  }
  .wide {
    max-width: 46rem;
  }
  .above:has(:global(*)) {
    display: grid;
    flex: none;
    gap: 6px;
    max-height: 55dvh;
    padding: 8px 8px 0;
    overflow-y: auto;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 6px 0 16px;
  }
  h2 {
    font-size: 1.35rem;
  }
  .body {
    padding: 6px 16px 16px;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: flex-end;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
  }
  @media (min-width: 600px) {
    dialog {
      margin: auto;
      border-radius: var(--radius-large);
    }
  }
  @keyframes rise {
    from {
      translate: 0 24px;
    }
  }
</style>
