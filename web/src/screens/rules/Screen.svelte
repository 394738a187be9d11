<!-- @component A game's rules away from any table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameInfo } from '../../common/catalogue';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadRulebook } from '../../games/registry';
  import Rules from './Rules.svelte';

  const { parts }: { parts: string[] } = $props();
  const info = untrack(() => gameInfo(parts[0] ?? ''));

  const open = async () => info && { info, book: await loadRulebook(info.id) };
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ info, book })}<Rules {info} {book} />{/snippet}
</WhenLoaded>
