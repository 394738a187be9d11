<!-- @component For the host: allows or forbids hints for one seat. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Table } from '../backend/types';
  import { attempt } from '../common/failures';
  import { nameOf } from '../common/names';
  import type { LiveTable } from './live-table.svelte';

  const { live, table, index }: { live: LiveTable; table: Table; index: number } = $props();
  const seat = $derived(table.seats[index]);
</script>

{#if seat?.person && table.is_host && !table.is_over && !table.settings.rated && !live.television}
  <Button
    kind={seat.hints ? 'primary' : 'plain'}
    icon="bulb"
    label={t('page.hint.allow', { name: nameOf(seat) })}
    aria-pressed={seat.hints}
    onclick={() => attempt(() => live.api.allowHints(index, !seat.hints))}
  />
{/if}
