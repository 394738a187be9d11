<script lang="ts">
  import { isDark, reducedMotion, settings } from '$kit/settings.svelte';
  import { allowSound } from '$kit/sound';
  import Spoken from '$kit/Spoken.svelte';
  import Home from '../screens/home/Home.svelte';
  import { loadScreen } from '../screens/registry';
  import OpenRecord from '../screens/replay/OpenRecord.svelte';
  import TableReplay from '../screens/replay/TableReplay.svelte';
  import Setup from '../screens/setup/Setup.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import Loading from './Loading.svelte';
  import NameSheet from './NameSheet.svelte';
  import Problem from './Problem.svelte';
  import { router } from './router.svelte';
  import { session } from './session.svelte';
  import Toast from './Toast.svelte';

  /** Why the page couldn't start, if it couldn't. */
  const { failure }: { failure?: unknown } = $props();
  const route = $derived(router.route);

  $effect(() => {
    const root = document.documentElement;
    root.lang = settings.language;
    root.dataset.theme = isDark() ? 'dark' : 'light';
    root.dataset.motion = reducedMotion() ? 'reduced' : 'full';
  });
</script>

<svelte:window
  onpopstate={() => router.follow()}
  onclick={(event) => router.intercept(event)}
  onclickcapture={allowSound}
  onkeydowncapture={allowSound}
/>

{#key route}
  <svelte:boundary>
    {#snippet failed(error)}<Problem failure={error} />{/snippet}
    {const game = $derived(route.screen === 'setup' && !failure && session.game(route.game))}
    {#if failure}
      <Problem {failure} />
    {:else if route.screen === 'home'}
      <Home />
    {:else if game}
      <Setup {game} />
    {:else if route.screen === 'table' || route.screen === 'television'}
      <TableScreen id={route.id} television={route.screen === 'television'} />
    {:else if route.screen === 'replay'}
      <TableReplay id={route.id} />
    {:else if route.screen === 'record'}
      <OpenRecord />
    {:else if route.screen === 'other'}
      {#await loadScreen(route.name, route.parts)}
        <Loading />
      {:then Screen}
        {#if Screen}<Screen parts={route.parts} />{:else}<Problem />{/if}
      {:catch failure}
        <Problem {failure} />
      {/await}
    {:else}
      <Problem />
    {/if}
  </svelte:boundary>
{/key}

{#if session.asking}<NameSheet ondone={session.asking} />{/if}
<Toast />
<Spoken />
