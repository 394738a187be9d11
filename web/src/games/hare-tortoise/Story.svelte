<!-- @component Recent events in sentences, the newest last. The table speaks them already. -->
<script lang="ts">
  import { eventText } from '$kit/i18n.svelte';
  import Animal from './art/Animal.svelte';
  import Die from './art/Die.svelte';
  import Picture from './art/Picture.svelte';
  import type { RaceEvent, RaceScene } from './types';
  import { GAME } from './words';

  const { scene, events }: { scene: RaceScene; events: RaceEvent[] } = $props();
</script>

<div class="story" aria-hidden="true">
  {#each events.toReversed() as event, index (index)}
    <p>
      <Picture size="1.4em">
        {#if event.roll}<Die face={event.roll} />{:else}<Animal seat={event.seat} />{/if}
      </Picture>
      {eventText(GAME, event, scene.seats)}
    </p>
  {/each}
</div>

<style>
  /* Lines that don't fit wrap into a second column, out of sight, so that none is cut in half. */
  .story {
    display: flex;
    flex-flow: column-reverse wrap;
    gap: 0.15em 2em;
    justify-content: flex-end;
    height: 100%;
    overflow: hidden;
  }
  p {
    display: flex;
    gap: 0.5em;
    align-items: center;
    width: 100%;
    padding: 0 0.3em;
    color: var(--ink-soft);
  }
  p:first-child {
    color: var(--ink);
    font-weight: 600;
  }
</style>
