<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { attempt } from '../app/failures';
  import LinkBox from '../app/LinkBox.svelte';
  import { session } from '../app/session.svelte';
  import type { LiveTable } from './live.svelte';
  import Reach from './Reach.svelte';

  const { live }: { live: LiveTable } = $props();

  $effect(() => {
    if (live.state === 'connected') void attempt(() => session.refreshSite());
  });
</script>

<div class="hp-stack">
  <LinkBox
    url="{session.site.base_url}t/{live.id}"
    qr={live.api.qrUrl(session.site.base_url)}
    label={t('page.invite.link')}
  />
  <Reach />
</div>
