<!-- @component A screen that can't be shown: the reason, and where to go instead. With no `failure`, the address leads nowhere. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { isDeadLink } from '../backend/errors';
  import { failureText } from './failures';
  import Page from './Page.svelte';

  const { failure }: { failure?: unknown } = $props();
  const canRetry = $derived(Boolean(failure) && !isDeadLink(failure));
</script>

<Page title={t(canRetry ? 'page.problem' : 'page.missing')}>
  <div class="hp-card hp-stack">
    <p>{failure ? failureText(failure) : t('page.missing.hint')}</p>
    <div class="hp-row">
      {#if canRetry}<Button kind="primary" onclick={() => location.reload()}>{t('page.retry')}</Button>{/if}
      <Button icon="home" href="./">{t('page.home')}</Button>
    </div>
  </div>
</Page>
