<!-- @component The whole track. As a control it is a slider over the squares, each of which it can explain. -->
<script lang="ts">
  import type { Chooser } from './chooser.svelte';
  import { layOut, nearestSquare, pointOf } from './geometry';
  import Leaps from './Leaps.svelte';
  import Marks from './Marks.svelte';
  import Meadow from './Meadow.svelte';
  import MoveButton from './MoveButton.svelte';
  import MoveTags from './MoveTags.svelte';
  import Pawns from './Pawns.svelte';
  import { followedRunner, hasSquare, homeOf, squaresOf } from './race';
  import type { RaceEvent, RaceScene } from './types';
  import { say, squareText } from './words';

  interface Props {
    scene: RaceScene;
    chooser: Chooser;
    roomy: boolean;
    events: RaceEvent[];
    pace: number;
    onhold: () => void;
  }

  const { scene, chooser, roomy, events, pace, onhold }: Props = $props();

  const KEY_STEPS: Record<string, number> = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
    PageUp: 10,
    PageDown: -10,
    End: Infinity,
    Home: -Infinity,
  };

  let surface = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const squares = $derived(squaresOf(scene));
  const count = $derived(squares.length);
  const home = $derived(homeOf(scene));
  const skyHeight = $derived(Math.max(10, Math.min(height * 0.15, (height - (roomy ? 330 : 130)) * 0.3)));
  const lane = $derived(
    layOut(
      { width, top: skyHeight * 0.9, bottom: height - (roomy ? 6 : 0), rowSpacing: roomy ? 1.28 : 1.12 },
      count,
      home,
    ),
  );
  const journeys = $derived(chooser.moves.filter(hasSquare));
  const cursor = $derived(chooser.selected?.square ?? followedRunner(scene)?.square ?? 0);

  export function focus(): void {
    surface?.focus({ preventScroll: true });
  }

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const square = nearestSquare(lane, { x: event.clientX - box.x, y: event.clientY - box.y });
    if (chooser.selected?.square === square) chooser.clear();
    else void chooser.inspect(square);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) void chooser.inspect(Math.max(0, Math.min(count - 1, cursor + step)));
    else if (event.key === 'Enter' && chooser.selected?.move) onhold();
    else return;
    event.preventDefault();
  }
</script>

<div class="field" bind:clientWidth={width} bind:clientHeight={height} style:--square="{lane.size}px">
  {#if lane.size > 0}
    <div
      bind:this={surface}
      class="surface"
      role="slider"
      tabindex="0"
      aria-label={say('track')}
      aria-valuemin={0}
      aria-valuemax={count - 1}
      aria-valuenow={cursor}
      aria-valuetext={squareText(scene, cursor)}
      {onclick}
      {onkeydown}
    >
      <Meadow {lane} {squares} {home} {width} {skyHeight} lit={journeys.map(({ square }) => square)} />
    </div>
    <Marks {lane} {scene} {chooser} />
    <Pawns {lane} {scene} {events} {pace} />
    <Leaps {lane} {scene} marks={chooser.marks} />
    <div role="group" aria-label={say('moves')} hidden={!roomy} data-fleeting>
      {#each roomy ? journeys : [] as move (move.notation)}
        {const { x, y } = $derived(pointOf(lane, move.square))}
        <div class="spot" style:left="{x}px" style:top="{y}px">
          <MoveButton {move} {chooser} {scene} {onhold} ringed={false}><MoveTags {move} {chooser} /></MoveButton>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .field {
    position: relative;
    flex: 1;
    overflow: hidden;
    background: var(--ht-meadow);
    user-select: none;
  }
  .surface {
    position: absolute;
    inset: 0;
    cursor: pointer;
  }
  .surface:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--focus);
  }
  .spot {
    position: absolute;
    width: max(var(--touch), var(--square));
    height: max(var(--touch), var(--square));
    border-radius: 50%;
    translate: -50% -50%;
  }
</style>
