<!-- @component How far a rating is from that of the next opponent, in a sentence. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { rungsBelow, type Rung } from './ladder';

  const { rungs, rating }: { rungs: Rung[]; rating: number } = $props();
  const passed = $derived(rungsBelow(rungs, rating));
  const [below, above] = $derived([rungs[passed - 1], rungs[passed]]);
</script>

{#if above}
  {t('ladder.standing.next', { count: above.rating - Math.round(rating), bot: t(above.name_key) })}
{:else if below}
  {t('ladder.standing.top', { bot: t(below.name_key) })}
{/if}
