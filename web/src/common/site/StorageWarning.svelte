<!-- @component Says when the static site can't store games, and offers them as files. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Snippet } from 'svelte';
  import { backend } from '../../backend/backend';
  import { exportEverything } from './backup';
  import { site } from './site.svelte';

  /** `children` are further buttons. */
  const { children }: { children?: Snippet } = $props();
  const { local } = backend;
  const storage = $derived(site.local?.storage);
  let dismissed = $state<string>();
</script>

{#if local && (storage === 'refused' || storage === 'full') && dismissed !== storage}
  <div role="alert">
    <Banner text={t(`site.storage.${storage}`)} ondismiss={() => (dismissed = storage)}>
      {@render children?.()}
      <Button onclick={() => exportEverything(local)}>{t('site.export')}</Button>
    </Banner>
  </div>
{/if}
