<!-- @component One line in the static site's header: the engine's download, and then whether it works offline. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import { onMount } from 'svelte';
  import { backend } from '../../backend/backend';
  import type { LocalState } from '../../backend/local';
  import { site } from './site.svelte';

  const { engine, fetched }: LocalState = $props();

  // Not before a screen is drawn, whose files would wait behind the engine's. One that needs it sooner calls it.
  onMount(() => backend.local?.loadEngine());
</script>

<div class="hp-row">
  {#if engine === 'loading'}
    <label class="hp-row">
      <progress value={fetched}></progress>
      {fetched < 1 ? t('site.engine.fetching', { percent: Math.floor(fetched * 100) }) : t('site.engine.starting')}
    </label>
  {:else if engine === 'failed'}
    <span role="alert">{t('site.engine.failed')}</span>
    <button onclick={() => backend.local?.loadEngine()}>{t('page.retry')}</button>
  {:else}
    <Icon name={({ saving: 'download', ready: 'check', unavailable: 'warning' } as const)[site.offline]} size={16} />
    <span role="status">{t(`site.offline.${site.offline}`)}</span>
  {/if}
</div>

<style>
  div {
    gap: 6px;
    margin-top: 6px;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
  }
  progress {
    flex: none;
    width: 6rem;
    accent-color: var(--glow);
  }
  button {
    flex: none;
    min-height: var(--touch);
    padding: 0 6px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-decoration: underline;
  }
</style>
