<!-- @component The race: the track as the page on a large screen, and on a small one the track above a tray of moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps } from '../contract';
  import Actions from './Actions.svelte';
  import { Chooser } from './chooser.svelte';
  import Goal from './Goal.svelte';
  import Inspector from './Inspector.svelte';
  import Keys from './Keys.svelte';
  import './landscape.css';
  import { followedRunner, isOver, runnersOf, squaresOf } from './race';
  import Runners from './Runners.svelte';
  import Story from './Story.svelte';
  import Track from './Track.svelte';
  import Tray from './Tray.svelte';
  import type { RaceShapes } from './types';

  const props: BoardProps<RaceShapes> = $props();

  /** From this size on, the track's own squares are large enough to be the buttons. */
  const ROOMY = { width: 760, height: 560 };

  let board = $state<HTMLElement>();
  let track = $state<Track>();
  let actions = $state<Actions>();
  let width = $state(0);
  let height = $state(0);

  const chooser = new Chooser(() => props);
  const scene = $derived(props.scene);

  const followed = $derived(followedRunner(scene));
  const roomy = $derived(width >= ROOMY.width && height >= ROOMY.height);
  const playing = $derived(
    props.mode === 'play' &&
      !isOver(scene) &&
      runnersOf(scene).some(({ seat, place }) => !place && scene.seats[seat]?.isMine),
  );
  // Finishing comes first, so that it is never on a later page of the tray.
  const tiles = $derived(
    ['home', 'go', 'eat', 'restart'].flatMap((kind) => chooser.moves.filter((move) => move.kind === kind)),
  );
  const moment = $derived(`${scene.log.length} ${scene.me} ${chooser.moves.length}`);

  /** A move that the keyboard has selected waits on the button that confirms it. */
  const onhold = (): void => actions?.focus();

  // The moves' buttons go with the moment that has passed, and would take the focus along.
  $effect.pre(() => {
    void moment;
    untrack(() => {
      if (!playing && board?.querySelector('button:focus')) track?.focus();
      else if (board?.querySelector('[data-fleeting] :focus')) actions?.focus();
      chooser.lapse();
    });
  });
</script>

{#if playing}<Keys {chooser} {board} squareCount={squaresOf(scene).length} {onhold} />{/if}

<div
  class={['race ht-landscape', { roomy, playing, sideways: !roomy && width > height * 1.4 }]}
  bind:this={board}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="country">
    <Runners {scene} {roomy} />
    <Track bind:this={track} {scene} {chooser} {roomy} events={props.events} pace={props.pace} {onhold} />
    {#if followed && !roomy && !isOver(scene)}<Goal runner={followed} />{/if}
  </div>
  {#if !isOver(scene) || roomy}
    <div class="dock">
      <div class="inspector"><Inspector {scene} {chooser} {roomy} tellsStory={roomy || !playing} /></div>
      {#if playing && !roomy}
        <div class="tray">
          {#if tiles.length}
            <Tray {scene} {chooser} moves={tiles} {onhold} />
          {:else}
            <Story {scene} events={scene.log.slice(-6)} />
          {/if}
        </div>
      {/if}
      {#if playing}<Actions bind:this={actions} {scene} {chooser} {roomy} />{/if}
    </div>
  {/if}
</div>

<style>
  .race,
  .country,
  .dock {
    display: flex;
    flex-direction: column;
  }
  .race {
    width: 100%;
    height: 100%;
    overflow: hidden;
    font-size: clamp(12px, min(3.4cqw, 2.2cqh), 16px);
    line-height: 1.2;
  }
  .country {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .dock {
    gap: 0.4em;
    padding: 0.3em;
  }
  .inspector {
    height: 5.2em;
  }
  .tray {
    height: 11em;
  }
  .sideways {
    flex-direction: row;
  }
  .sideways .dock {
    width: 30%;
  }
  .sideways.playing .dock {
    width: min(52%, 26rem);
  }
  .sideways:not(.playing) .inspector,
  .sideways .tray {
    flex: 1;
    min-height: 0;
  }
  .roomy {
    font-size: clamp(14px, min(1.45cqw, 2.2cqh), 32px);
  }
  .roomy .dock {
    flex-direction: row;
    padding: 0.5em;
  }
  .roomy .inspector {
    flex: 1;
    min-width: 0;
    height: 4.6em;
  }
  .roomy.playing .inspector {
    height: 6.7em;
  }
</style>
