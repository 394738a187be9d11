<!-- @component The one thing to do in the waiting room: sit down, start, or wait. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Table } from '../../backend/types';
  import { lastChosenBot } from '../../common/bots';
  import { attempt, errorOf } from '../../common/failures';
  import TextForm from '$kit/TextForm.svelte';
  import { guest } from '../../common/guest.svelte';
  import type { LiveTable } from '../../table/live-table.svelte';
  import { openSeats } from '../../table/seats';

  const { live, table }: { live: LiveTable; table: Table } = $props();
  const open = $derived(openSeats(table));
  const awaited = $derived(table.seats.filter((seat) => seat.awaited).map(({ name }) => name));
  const isAwaited = $derived(table.my_seats.some((seat) => table.seats[seat]?.awaited));
  const host = $derived(table.seats.find((seat) => seat.host)?.name);
  const startsByItself = $derived(table.settings.by_days && open.length > 0);
  let busy = $state(false);

  async function join(name: string): Promise<void> {
    await guest.setName(name);
    await live.api.join();
    live.reconnect();
  }

  async function start(): Promise<void> {
    busy = true;
    await attempt(async () => {
      for (const seat of open) await live.api.assignSeat(seat, lastChosenBot(table.game));
      await live.api.start();
    });
    busy = false;
  }
</script>

{#if isAwaited}
  <Button kind="primary" onclick={() => attempt(() => live.api.join())}>{t('page.rematch.join')}</Button>
{:else}
  {#if table.seat === null && open.length}
    <TextForm
      label={t('page.name.yours')}
      initial={guest.chosenName}
      submitLabel={t('page.waiting.join')}
      submit={(name) => errorOf(join(name))}
    />
  {/if}
  {#if startsByItself && !awaited.length}
    {#if table.seat !== null || table.is_host}
      <p>{t('page.waiting.days')}</p>
      {#if !table.is_host}<p class="hp-hint">{t('page.waiting.days.host')}</p>{/if}
    {:else if open.length === 1}
      <p>{t('page.waiting.days.last')}</p>
    {/if}
  {/if}
  {#if awaited.length}
    <p>{t('page.waiting.awaited', { names: awaited })}</p>
  {:else if table.is_host}
    <Button kind={open.length ? 'plain' : 'primary'} disabled={busy} onclick={start}>
      {t(open.length ? 'page.waiting.fill' : 'page.start', { count: open.length })}
    </Button>
  {:else if table.seat !== null && !startsByItself}
    <p>{host ? t('page.waiting.host', { name: host }) : t('page.waiting.seated')}</p>
  {:else if !open.length}
    <p>{t('page.waiting.full')}</p>
  {/if}
{/if}
