<!-- @component Tells the server what the player has seen here, so that none of their devices is notified of it. -->
<script lang="ts">
  import { isLookedAt } from '$kit/device';
  import { closeNotifications, ownTag } from '$kit/notifications';
  import { onDestroy, untrack } from 'svelte';
  import type { PushApi } from '../backend/backend';
  import type { Table } from '../backend/types';
  import { guest } from '../common/guest.svelte';
  import { push } from '../common/push.svelte';
  import { reach } from './reach.svelte';

  /** A screen that has been left on, with nobody at it, must not silence their phone. */
  const UNATTENDED_MS = 5 * 60_000;
  /** The server holds a reminder back for a minute each time. */
  const STILL_LOOKING_MS = 25_000;
  const REACH_LASTS_MS = 60_000;

  const { api, table }: { api: PushApi; table: Table } = $props();
  const { id, rev, turn } = $derived(table);
  const seating = $derived(JSON.stringify([table.status, table.my_seats, table.seats.map(({ name }) => name)]));
  const isMyTurn = $derived(turn !== null && table.my_seats.includes(turn));
  const mayBeCalled = $derived(isMyTurn || table.status !== 'playing' || table.votes.some((vote) => vote.can_answer));
  const mayBeReminded = $derived(isMyTurn && table.seconds_left !== null);
  const isSubscribed = $derived(Boolean(reach.known?.is_subscribed));
  let isLooking = $state(isLookedAt());
  let unattended: number | undefined;
  let askedAt = 0;

  function noteAttention(): void {
    isLooking = isLookedAt();
    clearTimeout(unattended);
    unattended = window.setTimeout(() => (isLooking = false), UNATTENDED_MS);
  }

  /** A failure costs at most a notification too many, and the table says itself when the connection is down. */
  async function askReach(): Promise<void> {
    const asked = (askedAt = performance.now());
    const answer = guest.name === null ? undefined : await api.reach(id).catch(() => reach.known);
    if (asked === askedAt) reach.known = answer;
  }

  noteAttention();
  onDestroy(() => {
    clearTimeout(unattended);
    [reach.known, askedAt] = [undefined, -1];
  });

  $effect(() => {
    void [seating, push.version, guest.name];
    untrack(askReach);
  });
  $effect(() => {
    void turn;
    if (isLooking && performance.now() - askedAt > REACH_LASTS_MS) untrack(askReach);
  });
  $effect(() => {
    if (isLooking) void closeNotifications(ownTag());
  });
  $effect(() => {
    if (!isLooking || !isSubscribed || !mayBeCalled) return;
    const tell = () => void api.seen(id, rev).catch(() => undefined);
    tell();
    const timer = mayBeReminded ? setInterval(tell, STILL_LOOKING_MS) : undefined;
    return () => clearInterval(timer);
  });
</script>

<svelte:window
  onfocus={noteAttention}
  onblur={noteAttention}
  onpointerdowncapture={noteAttention}
  onpointermovecapture={noteAttention}
  onkeydowncapture={noteAttention}
/>
<svelte:document onvisibilitychange={noteAttention} />
