<!-- @component The runners on the track, acting out each event: they hop, roll the die, and pay or gather carrots. -->
<script lang="ts">
  import { fly } from '$kit/fly';
  import { sound, type Sound } from '$kit/sound';
  import { untrack } from 'svelte';
  import { Tween } from 'svelte/motion';
  import Carrot from './art/Carrot.svelte';
  import Die from './art/Die.svelte';
  import Picture from './art/Picture.svelte';
  import { pointOf, type Lane, type Point } from './geometry';
  import Pawn from './Pawn.svelte';
  import { carrotChange, isOver, lastMove, runnersOf } from './race';
  import { beatsOf, duration, squareAt, TUMBLE } from './timeline';
  import type { RaceEvent, RaceScene, Runner } from './types';
  import { signed } from './words';

  const { lane, scene, events, pace }: { lane: Lane; scene: RaceScene; events: RaceEvent[]; pace: number } = $props();

  const FLIGHT = 600;
  const FACE_SHOWN_FOR = 90;

  let token = $state<HTMLElement>();
  const pieces: HTMLElement[] = $state([]);

  const clock = new Tween(0);
  const beats = $derived(beatsOf(events));
  const beat = $derived(beats.find(({ end }) => clock.current < end));
  const runners = $derived(runnersOf(scene).map((runner) => ({ ...runner, at: placeOf(runner) })));
  const tumbling = $derived(beat?.event.roll !== undefined && clock.current - beat.start < TUMBLE);
  /** The event whose die or carrots are shown beside its runner: the one being acted out, then the last move's. */
  const noted = $derived(beat?.event ?? lastMove(scene.log).findLast((event) => event.roll ?? carrotChange(event)));
  const hop = $derived(beat && Math.ceil(squareAt([beat], beat.event.seat, clock.current) ?? -1));

  $effect.pre(() => {
    const length = duration(events);
    untrack(() => {
      void clock.set(pace ? 0 : length, { duration: 0 });
      if (pace) void clock.set(length, { duration: length * pace });
      else if (events[0]) sound(soundOf(events[0]));
    });
  });

  $effect(() => {
    const event = beat?.event;
    if (event) untrack(() => actOut(event));
  });

  $effect(() => {
    if (hop !== undefined && hop >= 0) untrack(() => sound('hop'));
  });

  function placeOf(runner: Runner): number {
    return squareAt(beats, runner.seat, clock.current) ?? runner.square;
  }

  function soundOf(event: RaceEvent): Sound {
    if (event.roll) return 'roll';
    if (event.type === 'ate' || event.type === 'gave') return 'munch';
    if (event.type === 'went') return 'hop';
    return carrotChange(event) > 0 || event.type === 'finished' ? 'gain' : 'lose';
  }

  function actOut(event: RaceEvent): void {
    if (event.type !== 'went') sound(soundOf(event));
    const change = carrotChange(event);
    const [piece, store] = [pieces[event.seat], document.querySelector(`[data-carrots="${event.seat}"]`)];
    if (!change || !piece || !store || !token?.firstElementChild) return;
    fly({
      token: token.firstElementChild,
      from: change > 0 ? piece : store,
      to: change > 0 ? store : piece,
      count: Math.min(5, Math.ceil(Math.abs(change) / 8)),
      duration: FLIGHT * pace,
      delay: event.roll ? TUMBLE * pace : 0,
    });
  }

  /** Runners that share Start or Home huddle, smaller, in two rows. */
  function stance(seat: number, at: number): Point & { scale: number } {
    const { x, y } = pointOf(lane, at);
    const sharing = runners
      .filter((other) => other.at === at)
      .sort((one, other) => one.rank - other.rank)
      .map((other) => other.seat);
    if (sharing.length < 2) return { x, y: y - Math.sin((at % 1) * Math.PI) * lane.size * 0.45, scale: 1 };
    const columns = sharing.length > 2 ? Math.ceil(sharing.length / 2) : 2;
    const index = sharing.indexOf(seat);
    const across = (index % columns) - (columns - 1) / 2;
    const down = sharing.length > 2 ? Math.floor(index / columns) - 0.3 : 0.1;
    return { x: x + across * lane.size * 0.48, y: y + down * lane.size * 0.55, scale: 0.66 };
  }
</script>

<div class="pawns" aria-hidden="true">
  {#each runners as { seat, at, square, eating, place } (seat)}
    {const { x, y, scale } = $derived(stance(seat, at))}
    <div
      class={['piece', { moving: seat === scene.view.mover && !isOver(scene) && !beat }]}
      data-runner={seat}
      data-at={at}
      data-eating={eating || undefined}
      style:transform="translate({x}px, {y}px) scale({scale})"
      style:z-index={Math.round(y) + (seat === noted?.seat ? 1000 : 0)}
    >
      <div class="figure" bind:this={pieces[seat]}>
        <Pawn {seat} eating={eating && at === square} crowned={place === 1 && at === square} />
      </div>
      {#if noted?.seat === seat && (beat || place !== 1) && (noted.roll || carrotChange(noted))}
        <div class={['note', { below: y < lane.size * 1.7 }]}>
          {#if noted.roll}
            <span class={['die', { tumbling }]} data-die={noted.roll}>
              <Picture size="1.9em">
                <Die face={tumbling ? ((Math.floor(clock.current / FACE_SHOWN_FOR) * 5) % 6) + 1 : noted.roll} />
              </Picture>
            </span>
          {:else}
            <span class="change"><Picture size="1em"><Carrot /></Picture>{signed(carrotChange(noted))}</span>
          {/if}
        </div>
      {/if}
    </div>
  {/each}
  <div hidden bind:this={token}><Picture><Carrot /></Picture></div>
</div>

<style>
  .pawns {
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }
  .piece {
    position: absolute;
    will-change: transform;
  }
  .figure {
    position: absolute;
    width: calc(var(--square) * 0.88 + 4px);
    translate: -50% -62%;
  }
  .moving .figure {
    animation: bob 0.5s ease-in-out 6 alternate;
  }
  .note {
    position: absolute;
    bottom: calc(var(--square) * 0.72);
    font: max(11px, var(--square) * 0.28) / 1.2 var(--font-display);
    translate: -50%;
  }
  .below {
    top: calc(var(--square) * 0.48);
    bottom: auto;
  }
  .change {
    display: flex;
    align-items: center;
    padding: 0 0.35em 0 0.2em;
    border-radius: 1em;
    background: #43291b;
    color: #fff8e7;
  }
  .die {
    display: flex;
    filter: drop-shadow(0 2px 2px #0007);
    transition: scale 0.5s;
  }
  .tumbling {
    scale: 1.7;
    animation: tumble 0.3s linear infinite;
  }
  @keyframes bob {
    to {
      transform: translateY(-8%);
    }
  }
  @keyframes tumble {
    to {
      rotate: 360deg;
    }
  }
</style>
