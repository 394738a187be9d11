<!-- @component KakaoTalk's browser has its own cookies and is soon closed, so offer the real one, as the same person. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { backend } from '../backend/backend';
  import { attempt } from '../common/failures';
  import { guest } from '../common/guest.svelte';
  import { fragmentOf } from '../common/personal-link';
  import type { LiveTable } from './live-table.svelte';
  import { reach } from './reach.svelte';

  const { live, ondismiss }: { live: LiveTable; ondismiss?: () => void } = $props();

  /** The personal link, if this device may show it. Otherwise only the seats can come along. */
  async function addressOutside(): Promise<string> {
    const seats = live.table?.my_seats.length ? await live.api.offerHandover() : undefined;
    const own = guest.name === null ? undefined : await backend.person?.link(false).catch(() => undefined);
    if (!own) return seats?.url ?? location.href;
    return new URL(fragmentOf({ key: own.key, table: live.api.id, seatKey: seats?.key }), own.url).href;
  }

  async function leave(): Promise<void> {
    location.href = outsideKakaoTalk(await addressOutside());
  }
</script>

<!-- Someone whom notifications reach in another browser is not urged, and still finds this in the menu. -->
{#if inKakaoTalk && !backend.local && !(ondismiss && reach.known?.is_subscribed)}
  <Banner text={t('page.kakao')} {ondismiss}>
    <Button kind="primary" onclick={() => attempt(leave)}>{t('page.kakao.open')}</Button>
  </Banner>
{/if}
