<!-- @component The round, the decks, the discards, and how the last round ended. -->
<script lang="ts">
  import Sheet from '$kit/Sheet.svelte';
  import RoundSummary from '../round-end/RoundSummary.svelte';
  import Cards from '../figures/Cards.svelte';
  import { roundEnd } from '../history';
  import type { GearworksScene } from '../shapes';
  import { roundText, say } from '../text';

  const { scene, onclose }: { scene: GearworksScene; onclose: () => void } = $props();

  const ended = $derived(roundEnd(scene)?.round);
</script>

<Sheet title={roundText(scene)} {onclose}>
  <p>{say('supply.decks', { cards: scene.view.deck_size, plans: scene.view.plan_deck_size })}</p>
  <h3>{say('supply.discards')}</h3>
  {#if scene.view.discards.length}<Cards cards={scene.view.discards} />{:else}<p>{say('nothing')}</p>{/if}
  {#if ended}
    <h3>{say('end.title', { round: ended })}</h3>
    <RoundSummary {scene} />
  {/if}
</Sheet>

<style>
  h3 {
    margin: 14px 0 6px;
  }
</style>
