<!-- @component A question or an offer, with its buttons. -->
<script lang="ts">
  import Button from './Button.svelte';
  import { t } from './i18n.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    /** In bold, before the text. */
    lead?: string;
    /** Part of the page, and not laid over it. */
    flat?: boolean;
    ondismiss?: () => void;
    children?: Snippet;
  }

  const { text, lead, flat, ondismiss, children }: Props = $props();
</script>

<div class={['banner', { flat }]}>
  <p>
    {#if lead}<strong>{`${lead} `}</strong>{/if}{text}
  </p>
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
  .flat {
    column-gap: 8px;
    padding-right: 2px;
    border: 0;
    border-radius: var(--notice-radius, var(--radius));
    box-shadow: none;
    font-size: 0.85rem;
    line-height: 1.3;
  }
  .flat p {
    flex-basis: 15em;
  }
  .flat .hp-row {
    gap: 0;
  }
</style>
