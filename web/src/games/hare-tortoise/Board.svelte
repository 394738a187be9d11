<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps } from '../contract';
  import Actions from './Actions.svelte';
  import { Chooser } from './chooser.svelte';
  import Goal from './Goal.svelte';
  import Inspector from './Inspector.svelte';
  import Keys from './Keys.svelte';
  import './landscape.css';
  import { followedRunner, squaresOf } from './race';
  import Runners from './Runners.svelte';
  import Story from './Story.svelte';
  import Track from './Track.svelte';
  import Tray from './Tray.svelte';
  import type { RaceShapes } from './types';

  const props: BoardProps<RaceShapes> = $props();

  /** From this size on, the track's own squares are large enough to be the buttons. */
  const ROOMY = { width: 760, height: 560 };

  let board = $state<HTMLElement>();
  let actions = $state<Actions>();
  let width = $state(0);
  let height = $state(0);

  const chooser = new Chooser(() => props);
  const scene = $derived(props.scene);
  const squares = $derived(squaresOf(scene));
  const followed = $derived(followedRunner(scene));
  const roomy = $derived(width >= ROOMY.width && height >= ROOMY.height);
  const playing = $derived(props.mode === 'play' && followed?.seat === scene.me);
  const moment = $derived(`${scene.log.length} ${scene.me} ${chooser.moves.length}`);

  // What was selected belongs to the moment that has passed. A move's button goes with it, and would take the focus along.
  $effect.pre(() => {
    void moment;
    untrack(() => {
      if (board?.querySelector('[data-fleeting] :focus')) actions?.focus();
      chooser.clear();
    });
  });
</script>

{#if playing}<Keys {chooser} {board} squareCount={squares.length} onselect={() => actions?.focus()} />{/if}

<div
  class={['race ht-landscape', { roomy, playing, sideways: !roomy && width > height * 1.4 }]}
  bind:this={board}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="runners"><Runners {scene} {roomy} /></div>
  <div class="track">
    <Track {scene} {chooser} {roomy} events={props.events} pace={props.pace} onhold={() => actions?.focus()} />
  </div>
  {#if followed && !roomy}<div class="goal"><Goal runner={followed} /></div>{/if}
  {#if !scene.places || chooser.shown || roomy}
    <div class="inspector"><Inspector {scene} {chooser} tellsStory={roomy || !playing} /></div>
  {/if}
  {#if playing && !roomy}
    <div class="tray">
      {#if chooser.moves.length}
        <Tray {chooser} {squares} onhold={() => actions?.focus()} />
      {:else}
        <Story {scene} events={scene.log.slice(-6)} />
      {/if}
    </div>
  {/if}
  {#if playing}<div class="actions"><Actions bind:this={actions} {scene} {chooser} /></div>{/if}
</div>

<style>
  .race {
    display: grid;
    grid-template:
      'runners' auto
      'track' minmax(0, 1fr)
      'goal' auto
      'inspector' auto
      'tray' auto
      'actions' auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    font-size: clamp(12px, min(3.4cqw, 2.2cqh), 16px);
    line-height: 1.2;
  }
  .runners {
    grid-area: runners;
  }
  .track {
    grid-area: track;
  }
  .goal {
    grid-area: goal;
  }
  .inspector {
    grid-area: inspector;
    height: 5.7em;
    padding: 0.25em 0.35em;
  }
  .tray {
    grid-area: tray;
    height: 11em;
    padding: 0 0.25em;
  }
  .actions {
    grid-area: actions;
    padding: 0.3em 0.35em;
  }
  .sideways {
    grid-template:
      'runners inspector' auto
      'track inspector' auto
      'track tray' minmax(0, 1fr)
      'goal tray' auto
      'goal actions' 0fr / minmax(0, 1fr) min(52%, 26rem);
  }
  .sideways:not(.playing) {
    grid-template:
      'runners runners' auto
      'track inspector' minmax(0, 1fr)
      'goal inspector' auto / minmax(0, 1fr) 30%;
  }
  .sideways .inspector,
  .sideways .tray {
    height: auto;
  }
  .roomy {
    grid-template:
      'runners runners' auto
      'track track' minmax(0, 1fr)
      'inspector actions' auto / minmax(0, 1fr) auto;
    font-size: clamp(14px, min(1.45cqw, 2.1cqh), 32px);
  }
  .roomy .inspector {
    height: 7.5em;
    padding: 0.5em;
  }
  .roomy .actions {
    width: 24em;
    padding: 0.5em 0.5em 0.5em 0;
  }
</style>
