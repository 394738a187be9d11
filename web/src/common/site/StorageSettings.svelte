<!-- @component The static site's part of the settings: where games are kept, and their export and import. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { LocalApi } from '../../backend/local';
  import { errorOf } from '../failures';
  import { exportEverything, importEverything } from './backup';
  import { site } from './site.svelte';

  const { local, onimported }: { local: LocalApi; onimported: () => void } = $props();
  const id = $props.id();
  let chooser: HTMLInputElement;
  let problem = $state('');
  let busy = $state(false);

  async function onchange(): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    [busy, problem] = [true, ''];
    problem = await errorOf(importEverything(local, file));
    busy = false;
    // Otherwise choosing the same file again would be no change.
    if (problem) chooser.value = '';
    else onimported();
  }
</script>

<section class="hp-stack" aria-labelledby={id}>
  <h3 {id}>{t('site.storage')}</h3>
  <p class="hp-hint">{t(`site.storage.${site.local?.storage ?? 'best-effort'}`)}</p>
  <div class="hp-buttons">
    <Button icon="download" onclick={() => exportEverything(local)}>{t('site.export')}</Button>
    <Button icon="open" disabled={busy} onclick={() => chooser.click()}>{t('site.import')}</Button>
  </div>
  <input type="file" hidden bind:this={chooser} {onchange} />
  {#if problem}<p role="alert">{problem}</p>{/if}
</section>
