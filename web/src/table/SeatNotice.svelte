<!-- @component Says that this device has lost its seat: to another device, from which it can take it back, or by the host. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Table } from '../backend/types';
  import { attempt } from '../common/failures';
  import type { LiveTable } from './live-table.svelte';
  import { openSeats } from './seats';

  const { live, table, ondismiss }: { live: LiveTable; table: Table; ondismiss?: () => void } = $props();
</script>

{#if table.was_removed}
  <Banner text={t('page.removed')} {ondismiss} />
{:else if table.can_take_back}
  <Banner text={t('page.seat.moved')} {ondismiss}>
    <Button kind="primary" onclick={() => attempt(live.api.takeSeatsBack)}>{t('page.seat.take_back')}</Button>
  </Banner>
{:else if table.was_freed}
  <Banner text={t(openSeats(table).length ? 'page.seat.freed' : 'page.seat.freed.full')} {ondismiss} />
{/if}
