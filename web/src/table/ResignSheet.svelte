<!-- @component Asks before a resignation, and on a shared device, whose it is. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import ConfirmSheet from './ConfirmSheet.svelte';
  import { mayResign, resigningEndsGame } from './seats';
  import type { TableSession } from './session.svelte';

  const { session, onclose }: { session: TableSession; onclose: () => void } = $props();
  const { live, table, seats } = $derived(session);
  const isShared = $derived(table.my_seats.length > 1);
  let chosen = $state<number>();
  const seat = $derived(isShared ? chosen : table.my_seats[0]);
</script>

{#if seat === undefined}
  <Sheet title={t('page.resign.who')} {onclose}>
    <div class="hp-stack">
      {#each mayResign(table) as each (each)}<Button onclick={() => (chosen = each)}>{seats[each]?.name}</Button>{/each}
    </div>
  </Sheet>
{:else}
  {const text = $derived(t(resigningEndsGame(table, seat) ? 'page.resign.ends' : 'page.resign.goes_on'))}
  <ConfirmSheet
    title={t('page.resign')}
    text={isShared
      ? `${seats[seat]?.name}: ${text}`
      : table.settings.rated
        ? `${text} ${t('page.rated.resign')}`
        : text}
    act={() => live.api.resign(seat)}
    {onclose}
  />
{/if}
