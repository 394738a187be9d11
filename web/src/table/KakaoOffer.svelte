<!-- @component KakaoTalk's browser has its own cookies and is soon closed, so offer the real one, with the seat kept. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { backend } from '../backend/backend';
  import { attempt } from '../common/failures';
  import type { LiveTable } from './live-table.svelte';

  const { live, ondismiss }: { live: LiveTable; ondismiss?: () => void } = $props();

  async function leave(): Promise<void> {
    const url = live.table?.my_seats.length ? (await live.api.offerHandover()).url : location.href;
    location.href = outsideKakaoTalk(url);
  }
</script>

{#if inKakaoTalk && !backend.local}
  <Banner text={t('page.kakao')} {ondismiss}>
    <Button kind="primary" onclick={() => attempt(leave)}>{t('page.kakao.open')}</Button>
  </Banner>
{/if}
