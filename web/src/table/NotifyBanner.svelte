<!--
@component While the player waits for others, one of: the offer of notifications, why they can't come here, or a way to
tell someone whom they don't reach that it is their turn.
-->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { loadMessages, t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import { isQuickTunnel } from '$kit/push-support';
  import { loadRecent, storeRecent } from '$kit/storage';
  import type { Table } from '../backend/types';
  import { push } from '../common/push.svelte';
  import { isByDays } from '../common/time';
  import { reach } from './reach.svelte';
  import { seatsOf } from './seats';
  import TellTurn from './TellTurn.svelte';

  /** In a live game, someone who has only just dropped out is usually back by then. */
  const LIVE_PATIENCE_MS = 15_000;

  const { table }: { table: Table } = $props();
  const byDays = $derived(isByDays(table));
  const hasCompany = $derived(
    table.seats.some(({ person, bot }, seat) => (person || !bot) && !table.my_seats.includes(seat)),
  );
  const isWaiting = $derived(
    table.seat !== null &&
      hasCompany &&
      (table.status === 'waiting' || (byDays && table.turn !== null && !table.my_seats.includes(table.turn))),
  );
  /** Each game by days asks once, since it depends on them. All live games together ask once. */
  const occasion = $derived(byDays ? table.id : 'live');
  let isDeclined = $derived(loadRecent<boolean>('notify_declined', occasion) ?? false);
  let wasAccepted = $state(false);
  const isOffered = $derived(!push.problem && !push.isOn);
  // KakaoTalk's browser has a banner of its own.
  const isExplained = $derived(
    push.problem && push.problem !== 'kakao' && (wasAccepted || (byDays && reach.known?.is_subscribed === false)),
  );

  const uncalled = $derived(reach.uncalled(table));
  const absent = $derived(uncalled !== null && !table.seats[uncalled]?.connected ? uncalled : null);
  let isOverdue = $state(false);
  let toldAtSeq = $derived(loadRecent('told_turn', table.id));

  async function accept(): Promise<void> {
    wasAccepted = true;
    if ((await push.turnOn()) && !push.problem) toast(t('notify.on'));
  }

  function decline(): void {
    storeRecent('notify_declined', occasion, (isDeclined = true));
  }

  function ontold(): void {
    storeRecent('told_turn', table.id, (toldAtSeq = table.seq));
  }

  $effect(() => {
    isOverdue = byDays;
    const timer = absent === null ? undefined : setTimeout(() => (isOverdue = true), LIVE_PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isWaiting && !isDeclined && (isOffered || isExplained)}
  {#await loadMessages('notify') then}
    {#if isOffered}
      <Banner
        text={[t('notify.offer'), ...(isQuickTunnel() ? [t('notify.tunnel')] : [])].join(' ')}
        ondismiss={decline}
      >
        <Button kind="primary" icon="bell" onclick={accept}>{t('notify.offer.accept')}</Button>
      </Banner>
    {:else}
      <Banner text={t(`notify.problem.${push.problem}`)} ondismiss={decline} />
    {/if}
  {/await}
{:else if absent !== null && isOverdue && toldAtSeq !== table.seq}
  {#await loadMessages('notify') then}
    <Banner text={t('notify.unreached', { name: seatsOf(table)[absent]?.name })} ondismiss={ontold}>
      <TellTurn {table} seat={absent} {ontold} />
    </Banner>
  {/await}
{/if}
