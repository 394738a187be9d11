<!-- @component A table's address. It holds the connection for as long as it is on screen. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Loading from '../app/Loading.svelte';
  import { arrive } from './arriving';
  import Room from './Room.svelte';

  const { id, television }: { id: string; television: boolean } = $props();
  const arriving = untrack(() => arrive(id, television));

  onDestroy(() => void arriving.then((live) => live.close()));
</script>

{#await arriving}
  <Loading />
{:then live}
  <Room {live} />
{/await}
