<!-- @component Sets up a table for the game that the address names. -->
<script lang="ts">
  import { gameInfo } from '../../common/catalogue';
  import Problem from '../../common/Problem.svelte';
  import Setup from './Setup.svelte';

  const { parts }: { parts: string[] } = $props();
  const game = $derived(gameInfo(parts[0] ?? ''));
</script>

{#if game}<Setup {game} isTogether={parts[1] === 'together'} />{:else}<Problem />{/if}
