<!-- @component The latest round's end, step by step, as far as it has got. -->
<script lang="ts">
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import type { Snippet } from 'svelte';
  import Contraption from '../art/Contraption.svelte';
  import Parts from '../figures/Parts.svelte';
  import Sparks from '../figures/Sparks.svelte';
  import { roundEnd } from '../history';
  import { partsOf, seatOf } from '../pieces';
  import type { GearworksEvent, GearworksScene } from '../shapes';
  import { nameOf, planName, say } from '../text';

  /** `editor` is shown at the building step, in place of the steps to come. */
  const { scene, editor }: { scene: GearworksScene; editor?: Snippet } = $props();

  /** Each step's events, and the event that shows that it has been reached, unless it is one of the first. */
  const STEPS = [
    { name: 'parts', types: ['won_parts', 'rival_won_parts'] },
    { name: 'build', types: ['built'] },
    { name: 'tinkerers', types: ['ability_unused'], after: ['new_deal', 'game_over'] },
    { name: 'deal', types: [], after: ['new_deal'] },
    { name: 'leader', types: ['leads'], after: ['round_began'] },
    { name: 'catch_up', types: ['caught_up'], after: ['round_began'] },
  ];
  const STEPS_OF_LAST_ROUND = 3;
  /** Parts and building. They are shown as they happen, and the steps after them arrive together, a moment apart. */
  const STEPS_TO_BUILDING = 2;

  const { round, events } = $derived(roundEnd(scene) ?? { round: scene.view.round, events: [] });
  const isSolo = $derived(scene.seats.length === 1);
  const steps = $derived(
    STEPS.slice(0, editor ? STEPS_TO_BUILDING : round === scene.reference.rounds ? STEPS_OF_LAST_ROUND : undefined)
      .filter(({ name }) => name !== 'leader' || !isSolo)
      // In a game that was set up at the building, the parts were won before it began.
      .filter(({ name }) => name !== 'parts' || events[0]?.type === 'round_over')
      .map(({ name, types, after }) => ({
        name,
        entries: events.filter((event) => types.includes(event.type)),
        reached: !after || events.some((event) => after.includes(event.type)),
      })),
  );

  function sparksLost(gain: GearworksEvent): number {
    const next = events[events.indexOf(gain) + 1];
    return next?.type === 'sparks_lost' ? (next.count ?? 0) : 0;
  }
</script>

{#snippet entry(event: GearworksEvent)}
  {const who = $derived(event.seat ?? 'rival')}
  <span class="entry">
    <PlayerBadge seat={seatOf(who)} size="1.25em" />
    <bdi>{nameOf(scene, who)}</bdi>
    {#if event.plan}
      <span class="illustration" role="img" aria-label={planName(event.plan)} title={planName(event.plan)}>
        <Contraption plan={event.plan} lacks={partsOf(event.plan).find((part) => !event.parts?.includes(part))} />
      </span>
      <b>+{event.points}</b>
    {:else if event.parts}
      <Parts parts={event.parts} />
    {:else if event.sparks}
      <Sparks change={event.sparks} />
      {#if sparksLost(event)}<small>{say('end.lost', { count: sparksLost(event) })}</small>{/if}
    {/if}
  </span>
{/snippet}

<ol>
  {#each steps as { name, entries, reached }, index (name)}
    {const building = $derived(name === 'build' && scene.view.phase === 'build')}
    <li class={{ reached }} style:--delay-steps={Math.max(index - STEPS_TO_BUILDING, 0)}>
      <b class="step"><span>{index + 1}</span>{say(`end.${name}`)}</b>
      {#if reached}
        <div>
          {#each entries as event (event)}
            {@render entry(event)}
          {:else}
            <small>{say(name === 'deal' ? 'end.dealt' : building ? 'end.building' : 'nothing')}</small>
          {/each}
          {#if entries.some(({ sparks }) => sparks)}
            <small class="why">{say(`end.why.${name === 'catch_up' && isSolo ? 'catch_up_rival' : name}`)}</small>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ol>
{@render editor?.()}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
    min-height: 2.35em;
    padding: 0.1em 0;
    border-top: 1px dashed var(--line);
    color: var(--ink-soft);
  }
  .reached {
    color: var(--ink);
  }
  .step {
    display: flex;
    min-width: 8em;
    gap: 0.4em;
    align-items: center;
    white-space: nowrap;
  }
  .step span {
    width: 1.5em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    line-height: 1.5em;
    text-align: center;
  }
  .reached .step span {
    background: #e5ab36;
    color: #33200f;
  }
  div,
  .entry {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }
  div {
    flex: 1 1 9em;
    flex-wrap: wrap;
    min-width: 0;
    column-gap: 0.6em;
    animation: reveal calc(0.4s * var(--pace, 0)) calc(0.8s * var(--delay-steps) * var(--pace, 0)) backwards;
  }
  .entry {
    position: relative;
    flex-wrap: wrap;
    min-width: 0;
  }
  bdi {
    max-width: min(7em, 100%);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .illustration {
    display: grid;
    width: 2.2em;
    border-radius: 5px;
    background: #fbf1d6;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.92em;
  }
  .why {
    width: 100%;
    line-height: 1.2;
  }
  @media (width < 19rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }
  }
  @keyframes reveal {
    from {
      opacity: 0;
      translate: -12px 0;
    }
  }
</style>
