<!-- @component Says that it is my turn: by the tab's title, a sound, and a notification if nobody is looking. -->
<script lang="ts">
  import Alert from '$kit/Alert.svelte';
  import { keepAwake } from '$kit/device';
  import { gameName } from '../common/names';
  import { isByDays } from '../common/time';
  import Title from '$kit/Title.svelte';
  import type { TableSession } from './session.svelte';
  import { turnText } from './status';

  const { session }: { session: TableSession } = $props();
  const name = $derived(gameName(session.table.game));
  const keepsAwake = $derived(!session.isOver && !isByDays(session.table));
  const { mover } = $derived(session);

  $effect(() => (keepsAwake ? keepAwake() : undefined));
</script>

{#key mover}
  {#if mover !== null}<Alert text={turnText(session)} detail={name} />{/if}
{/key}
<Title text={name} alert={session.isMyTurn} />
