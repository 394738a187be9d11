<!-- @component The log as far as the board has got, with the means to talk under it. -->
<script lang="ts">
  import Log from './Log.svelte';
  import type { Sitting } from './sitting.svelte';
  import Talk from './Talk.svelte';

  const { sitting, missedAfter }: { sitting: Sitting; missedAfter: number | null } = $props();
  const { live, game, shown, seats } = $derived(sitting);
  const entries = $derived(live.log.filter((entry) => entry.source === 'table' || entry.rev <= shown.rev));
</script>

<Log {entries} id={shown.game} {game} {seats} {missedAfter} />
{#if !live.television}<Talk {live} />{/if}
