<!-- @component What the player has besides gear cards: their tinkerer, their sparks and their contraptions. -->
<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Spark from '../art/Spark.svelte';
  import UnknownCard from '../art/UnknownCard.svelte';
  import ContraptionCard from '../figures/ContraptionCard.svelte';
  import { linesHeld, tinkererOf } from '../pieces';
  import type { Player, GearworksScene } from '../shapes';
  import { abilityText, say, joinText } from '../text';

  interface Props {
    scene: GearworksScene;
    seat: number;
    me: Player;
    /** How many of the contraptions the analysis board doesn't know. */
    unknown: number;
    onopen: () => void;
    onname: () => void;
  }

  const { scene, seat, me, unknown, onopen, onname }: Props = $props();

  const tinkerer = $derived(tinkererOf(scene, seat));
  const full = $derived(me.sparks === scene.reference.most_sparks);
  const ability = $derived(
    say(tinkerer === 'none' ? 'ability.none' : me.ability_used ? 'ability.spent' : 'ability.unspent'),
  );
</script>

<div class="player-area">
  <button class="supply" onclick={onopen}>
    <span class="sr-only">{joinText(say('sparks', { count: me.sparks }), abilityText(scene, seat))}</span>
    <span class={['portrait', { used: me.ability_used }]}><Portrait who={tinkerer} /></span>
    <span class={['meter', { full }]}>
      {#each { length: scene.reference.most_sparks }, index}<Spark unlit={index >= me.sparks} />{/each}
    </span>
    <small aria-hidden="true">{ability}</small>
  </button>
  <button
    class={[
      'plans',
      { pair: me.plan_count === 2, several: me.plan_count > 2, many: me.plan_count > 3, crowded: me.plan_count > 4 },
    ]}
    onclick={unknown ? onname : onopen}
  >
    <span class="sr-only">{say(unknown ? 'unknown.name_plan' : 'plans')}</span>
    {#each me.plans ?? [] as plan, index (index)}
      <ContraptionCard {plan} has={linesHeld(scene, seat)} />
    {:else}
      {#each { length: me.plan_count - unknown }}<span class="back"><CardBack /></span>{/each}
    {/each}
    {#each { length: unknown }}<span class="back"><UnknownCard /></span>{/each}
    {#if !me.plan_count}<small>{say('plan.none')}</small>{/if}
  </button>
</div>

<style>
  .player-area {
    display: flex;
    gap: 4px;
    height: 100%;
  }
  button {
    position: relative;
    min-height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    outline-offset: -1px;
  }
  .supply {
    display: grid;
    flex: none;
    grid-template-columns: auto auto;
    gap: 0 4px;
    place-content: center start;
    text-align: left;
  }
  .portrait {
    display: grid;
    grid-row: span 2;
    align-self: center;
    width: 40px;
    padding: 3px 2px 0;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 2px #c8952f;
    margin-left: 2px;
    overflow: hidden;
  }
  .used {
    filter: grayscale(1);
    opacity: 0.6;
  }
  .meter {
    display: flex;
    align-self: end;
    border-radius: 5px;
    font-size: 1rem;
  }
  .full {
    background: var(--warn-bg);
    box-shadow: 0 0 0 1.5px var(--warn);
  }
  small {
    color: var(--ink-soft);
    font-size: 0.6875rem;
    line-height: 1.4;
    white-space: nowrap;
  }
  .plans {
    font-size: 0.75rem;
    --names: none;
    --illustration: 38px;
    --title-area: 1 / 3 / 3;
    display: flex;
    flex: 1;
    gap: 3px;
    align-items: center;
    min-width: 0;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  /* At the end while they fit. Unlike `justify-content`, this lets the first be scrolled to when they don't. */
  .plans > :global(:first-child) {
    margin-left: auto;
  }
  .several {
    --title: none;
  }
  @container board (max-width: 26.25rem) {
    .pair {
      --title: none;
    }
  }
  .many {
    --illustration: 25px;
  }
  .crowded {
    --illustration: 0px;
  }
  .back {
    flex: none;
    width: 44px;
    height: 38px;
  }
  @container board (min-width: 43.75rem) and (min-height: 32.5rem) and (min-aspect-ratio: 1) {
    .player-area {
      flex-direction: column;
      gap: 8px;
      justify-content: end;
    }
    .portrait {
      width: 56px;
    }
    .meter {
      font-size: 1.625rem;
    }
    small {
      font-size: 0.812rem;
    }
    .supply {
      column-gap: 10px;
      order: 1;
    }
    .plans {
      --names: block;
      --title: block;
      --title-area: initial;
      --illustration: 46px;
      display: grid;
      flex: 0 1 auto;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px;
      padding: 2px;
      overflow: hidden auto;
    }
    .plans:not(.several) {
      --illustration: min(80px, 9cqh);
      --title-area: 1 / 3 / 3;
      grid-template-columns: 1fr;
      font-size: 0.938rem;
    }
    .crowded {
      --names: none;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .plans small {
      grid-column: 1 / -1;
    }
  }
  @container board (width < 19rem) or (height < 15rem) {
    .player-area {
      flex-direction: column;
    }
    .plans {
      --title: block;
      --illustration: 48px;
      flex-wrap: wrap;
      justify-content: start;
      padding: 2px;
    }
    small {
      white-space: normal;
    }
  }
</style>
