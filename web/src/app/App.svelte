<script lang="ts">
  import { isDark, reducedMotion, settings } from '$kit/settings.svelte';
  import { allowSound } from '$kit/sound';
  import LiveRegion from '$kit/LiveRegion.svelte';
  import { backend } from '../backend/backend';
  import { guest } from '../common/guest.svelte';
  import { site } from '../common/site/site.svelte';
  import { loadScreen, loadTableScreen } from '../screens/registry';
  import WhenLoaded from '../common/WhenLoaded.svelte';
  import { EngineSheet, Home, NameSheet, Notifications } from './deferred';
  import Problem from '../common/Problem.svelte';
  import { router } from '$kit/router.svelte';
  import Toast from '$kit/Toast.svelte';
  import { routeOf } from './routes';

  /** Why the page couldn't start, if it couldn't. */
  const { failure }: { failure?: unknown } = $props();
  const route = $derived(routeOf(router.current.path));

  // Before the first layout, which a change of these would have to do again.
  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = settings.language;
    root.dataset.theme = isDark() ? 'dark' : 'light';
    root.dataset.motion = reducedMotion() ? 'reduced' : 'full';
  });
</script>

<svelte:window
  onpopstate={router.onpopstate}
  onclick={(event) => router.intercept(event)}
  onclickcapture={allowSound}
  onkeydowncapture={allowSound}
/>

{#key route}
  <svelte:boundary>
    {#snippet failed(error)}<Problem failure={error} />{/snippet}
    {#if failure}
      <Problem {failure} />
    {:else if route.screen === 'home'}
      <Home />
    {:else if route.screen === 'lazy'}
      <WhenLoaded loading={loadScreen(route.name, route.parts)}>
        {#snippet children(Screen)}<Screen parts={route.parts} />{/snippet}
      </WhenLoaded>
    {:else}
      <WhenLoaded loading={loadTableScreen()}>
        {#snippet children(TableScreen)}
          <TableScreen id={route.id} television={route.screen === 'television' && !backend.local} />
        {/snippet}
      </WhenLoaded>
    {/if}
  </svelte:boundary>
{/key}

{#if guest.onNameAnswered}<NameSheet ondone={guest.onNameAnswered} />{/if}
{#if site.onEngineAwaited}<EngineSheet ondone={site.onEngineAwaited} />{/if}
{#if !failure && backend.push}<Notifications />{/if}
<Toast />
<LiveRegion />
