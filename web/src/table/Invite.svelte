<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '../app/LinkBox.svelte';
  import { session } from '../app/session.svelte';
  import type { LiveTable } from './live.svelte';
  import Reach from './Reach.svelte';

  const { live }: { live: LiveTable } = $props();
</script>

<div class="hp-stack">
  <LinkBox url="{session.catalogue.base_url}t/{live.table?.id}" qr={live.api.qrUrl} label={t('page.invite.link')} />
  <Reach />
</div>
