<!-- @component On the static site, the engine's download until it is ready, and a way to retry it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import { site } from './site.svelte';
</script>

{#if site.local?.engine === 'loading'}
  {const fetched = $derived(site.local.fetched)}
  <label class="hp-hint">
    {fetched < 1 ? t('site.engine.fetching', { percent: Math.floor(fetched * 100) }) : t('site.engine.starting')}
    <progress value={fetched}></progress>
  </label>
{:else if site.local?.engine === 'failed'}
  <div class="hp-row">
    <p class="hp-grow" role="alert">{t('site.unreachable')}</p>
    <Button kind="primary" onclick={() => backend.local?.loadEngine()}>{t('page.retry')}</Button>
  </div>
{/if}

<style>
  label {
    display: grid;
    gap: 4px;
    font-variant-numeric: tabular-nums;
  }
</style>
