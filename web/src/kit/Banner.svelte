<!-- @component A question or an offer, with its buttons. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { t } from './i18n.svelte';
  import type { Snippet } from 'svelte';

  const { text, ondismiss, children }: { text: string; ondismiss?: () => void; children?: Snippet } = $props();
</script>

<div class="banner">
  <p>{text}</p>
  <div class="hp-row">
    {@render children?.()}
    {#if ondismiss}<Button kind="quiet" icon="close" label={t('page.close')} onclick={ondismiss} />{/if}
  </div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    align-items: center;
    justify-content: flex-end;
    padding: 6px 8px 6px 12px;
    border: 1.5px solid var(--warn);
    border-radius: var(--radius);
    background: var(--warn-bg);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 0.9rem;
  }
  p {
    flex: 1 1 9rem;
    min-width: 0;
    white-space: pre-line;
  }
  .hp-row {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
</style>
