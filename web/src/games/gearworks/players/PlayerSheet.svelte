<!-- @component All that is known of one player, or of the Rival. -->
<script lang="ts">
  import Sheet from '$kit/Sheet.svelte';
  import ContraptionCard from '../figures/ContraptionCard.svelte';
  import Cards from '../figures/Cards.svelte';
  import Parts from '../figures/Parts.svelte';
  import { linesHeld, tinkererOf } from '../pieces';
  import type { Controller, GearworksScene } from '../shapes';
  import { nameOf, playerText, say } from '../text';
  import Tinkerer from './Tinkerer.svelte';

  const { scene, who, onclose }: { scene: GearworksScene; who: Controller; onclose: () => void } = $props();

  const player = $derived(who === 'rival' ? undefined : scene.view.players[who]);
  const held = $derived(linesHeld(scene, who));
  const heldPoints = $derived(who === scene.me && scene.view.phase === 'play' ? scene.guide.building?.points : 0);
</script>

<Sheet title={nameOf(scene, who)} {onclose}>
  <div class="facts">
    <p>{playerText(scene, who)}</p>
    <Tinkerer {scene} who={who === 'rival' ? who : tinkererOf(scene, who)} />
    {#if player?.plans?.length}
      <h3>{say('plans')}</h3>
      <div class="plans">
        {#each player.plans as plan, index (index)}<ContraptionCard {plan} has={held} />{/each}
      </div>
    {/if}
    {#if held.length}
      <h3>{say('held')}</h3>
      <p>
        <Parts parts={held} />
        {#if heldPoints}{say('held.worth', { points: heldPoints })}{/if}
      </p>
    {/if}
    {#if player?.built.length}
      <h3>{say('built')}</h3>
      <div class="plans">
        {#each player.built as { plan, parts }, index (index)}<ContraptionCard {plan} has={parts} built />{/each}
      </div>
    {/if}
    {#if player?.loose.length}
      <h3>{say('score.loose')}</h3>
      <p><Parts parts={player.loose} /></p>
    {/if}
    {#if player?.hand?.length}
      <h3>{say('hand')}</h3>
      <Cards cards={player.hand} />
    {/if}
    <small>{say('stand_ins')}</small>
  </div>
</Sheet>

<style>
  .facts {
    display: grid;
    gap: 8px;
  }
  h3 {
    margin-top: 6px;
  }
  .plans {
    font-size: 0.812rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.75rem, 100%), 1fr));
    gap: 6px;
  }
  small {
    color: var(--ink-soft);
  }
</style>
