<!-- @component Shows a screen once its data has loaded. Undefined data means that the address leads nowhere. -->
<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import { loadFailureText } from './failures';
  import Loading from './Loading.svelte';
  import Problem from './Problem.svelte';

  const { loading, children }: { loading: Promise<Loaded | undefined>; children: Snippet<[Loaded]> } = $props();
</script>

{#await loading}
  <Loading />
{:then loaded}
  {#if loaded}{@render children(loaded)}{:else}<Problem />{/if}
{:catch failure}
  {#await loadFailureText(failure)}<Loading />{:then}<Problem {failure} />{/await}
{/await}
