<!-- @component A private link that moves this table's seats to another device. It closes once they have gone. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { catalogue } from '../common/catalogue';
  import { failureText } from '../common/failures';
  import LinkBox from '$kit/LinkBox.svelte';
  import type { LiveTable } from './live-table.svelte';
  import LinkReach from './LinkReach.svelte';

  const { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  $effect(() => {
    if (live.table?.seat === null) onclose();
  });
</script>

<Sheet title={t('page.handover')} {onclose}>
  {#await live.api.offerHandover()}
    <p>{t('page.loading')}</p>
  {:then { url, qr, seconds_left }}
    <div class="hp-stack">
      <p>{t('page.handover.hint', { minutes: Math.round(seconds_left / 60) })}</p>
      <LinkBox {url} {qr} label={t('page.handover.link')} />
      <LinkReach reach={catalogue.reach} />
      <p class="hp-hint">{t('page.me.all_tables')}</p>
      <Button href="me">{t('page.me')}</Button>
    </div>
  {:catch failure}
    <p role="alert">{failureText(failure)}</p>
  {/await}
</Sheet>
