<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { failureText } from '../app/failures';
  import LinkBox from '../app/LinkBox.svelte';
  import type { LiveTable } from './live.svelte';
  import Reach from './Reach.svelte';

  const { live, onclose }: { live: LiveTable; onclose: () => void } = $props();
</script>

<Sheet title={t('page.handover')} {onclose}>
  {#await live.api.handover()}
    <p>{t('page.loading')}</p>
  {:then { url, qr, seconds_left }}
    <div class="hp-stack">
      <p>{t('page.handover.hint', { minutes: Math.round(seconds_left / 60) })}</p>
      <LinkBox {url} {qr} label={t('page.handover.link')} />
      <Reach />
    </div>
  {:catch failure}
    <p role="alert">{failureText(failure)}</p>
  {/await}
</Sheet>
