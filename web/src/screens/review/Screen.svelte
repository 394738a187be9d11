<script lang="ts">
  import Opening from '../../practice/Opening.svelte';
  import Review from './Review.svelte';
  import { Reviewing } from './reviewing.svelte';
</script>

<Opening needs={Reviewing.open()}>
  {#snippet children(reviewing)}<Review {reviewing} />{/snippet}
</Opening>
