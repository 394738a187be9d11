<!-- @component A table's waiting room, and then its game. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { showFigures } from '$kit/players';
  import { backend } from '../../backend/backend';
  import Loading from '../../common/Loading.svelte';
  import Problem from '../../common/Problem.svelte';
  import { loadGame } from '../../games/registry';
  import { Seen } from '../../table/deferred';
  import { downText } from '../../table/status';
  import { WaitingRoom } from './deferred';
  import type { LiveTable } from '../../table/live-table.svelte';
  import GameView from '../../table/GameView.svelte';

  const { live }: { live: LiveTable } = $props();
  const gameId = $derived(live.table?.game);
  const QUIET_CHECK_MS = 500;

  /** Whether a reload now would lose nothing that the player has begun. */
  function isQuiet(): boolean {
    const typed = [...document.querySelectorAll<HTMLInputElement>('input[data-chat]')].some(({ value }) => value);
    return !live.pending && !typed && !document.querySelector('dialog');
  }

  $effect.pre(() => showFigures(live.table?.seats ?? []));

  // A board that came with the page is drawn before its socket is open, so the browser tests wait for this.
  $effect(() => void (document.documentElement.dataset.connection = live.state));

  $effect(() => {
    if (live.state !== 'outdated') return;
    const timer = setInterval(() => {
      if (!isQuiet()) return;
      clearInterval(timer);
      location.reload();
    }, QUIET_CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={() => live.check()} />
<svelte:document onvisibilitychange={() => document.hidden || live.check()} />

{#if live.state === 'missing'}
  <Problem failure={live.failure} />
{:else if live.table && gameId}
  {#await loadGame(gameId)}
    <Loading />
  {:then game}
    {#if live.table.status === 'waiting'}
      <WaitingRoom {live} {game} table={live.table} />
    {:else}
      <GameView {live} {game} table={live.table} />
    {/if}
  {:catch failure}
    <Problem {failure} />
  {/await}
  {#if backend.push && !live.television}<Seen api={backend.push} table={live.table} />{/if}
{:else}
  <Loading text={live.state === 'down' ? downText() : t('page.loading')} />
{/if}
