<!-- @component Shows a screen once what it needs has come. With nothing, the address leads nowhere. -->
<script lang="ts" generics="Needs">
  import type { Snippet } from 'svelte';
  import Loading from '../app/Loading.svelte';
  import Problem from '../app/Problem.svelte';

  const { needs, children }: { needs: Promise<Needs | undefined>; children: Snippet<[Needs]> } = $props();
</script>

{#await needs}
  <Loading />
{:then came}
  {#if came}{@render children(came)}{:else}<Problem />{/if}
{:catch failure}
  <Problem {failure} />
{/await}
