<!-- @component What the static site has to say above the games, if anything. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { t } from '$kit/i18n.svelte';
  import { site } from '../../common/site/site.svelte';
  import StorageWarning from '../../common/site/StorageWarning.svelte';
</script>

<StorageWarning />
{#if site.isOutdated}
  <Banner text={t('site.update')}>
    <Button kind="primary" onclick={() => location.reload()}>{t('site.update.now')}</Button>
  </Banner>
{/if}
{#if inKakaoTalk}
  <Banner text={t('site.kakao')}>
    <Button kind="primary" href={outsideKakaoTalk(addressOf(''))}>{t('page.kakao.open')}</Button>
  </Banner>
{/if}
