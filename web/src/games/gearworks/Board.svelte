<!-- @component The Gearworks table: it lays out the parts, and joins them to the player's choices. -->
<script lang="ts">
  import { onKeys } from '$kit/keys';
  import { tick, untrack } from 'svelte';
  import { perform } from './effects';
  import { Bench } from './ending/bench.svelte';
  import RoundEnd from './ending/RoundEnd.svelte';
  import Machine from './grid/Machine.svelte';
  import SupplySheet from './grid/SupplySheet.svelte';
  import { myPlayer, printedNumber, withoutSecrets } from './pieces';
  import Plate from './players/Plate.svelte';
  import PlayerSheet from './players/PlayerSheet.svelte';
  import type { Controller, Props } from './shapes';
  import Apron from './turn/Apron.svelte';
  import Controls from './turn/Controls.svelte';
  import Hand from './turn/Hand.svelte';
  import { promptText } from './turn/prompt';
  import { Turn } from './turn/turn.svelte';
  import { say } from './words';

  const given: Props = $props();
  const id = $props.id();
  const SECONDS_ON_TELEVISION = 10;
  /** How many milliseconds the grid stays in sight at a round's end, while its parts fly to their winners. */
  const PARTS_IN_FLIGHT = 1200;

  const scene = $derived(given.handHidden ? withoutSecrets(given.scene) : given.scene);
  const board: Props = $derived({ ...given, scene });
  const turn = new Turn(() => board);
  const bench = new Bench(() => board);
  let root: HTMLElement;
  let machine: Machine;
  let sheet = $state<Controller | 'supply' | null>(null);

  const seat = $derived(scene.me);
  const me = $derived(myPlayer(scene));
  const events = $derived(given.events);
  const building = $derived(scene.view.phase === 'build');
  const plays = $derived(given.mode === 'play' && scene.view.phase !== 'over');
  const everyone: Controller[] = $derived([
    ...scene.seats.keys(),
    ...(scene.guide.rival_score === null ? [] : ['rival' as const]),
  ]);

  const brings = (type: string): boolean => events.some((event) => event.type === type);
  /** The part of a round's end that is being shown, if any. Closing the sheet holds until the next part. */
  const ending = $derived.by(() => {
    if (building) return `building, for seat ${seat}`;
    if (scene.view.phase === 'drop' || brings('new_deal')) return 'new deal';
    return brings('dropped') ? 'leader' : '';
  });
  let showsEnding = $derived(ending !== '');

  $effect.pre(() => {
    void [events, seat];
    untrack(() => turn.moveOn());
  });
  $effect.pre(() => {
    void [building, seat];
    bench.clear();
  });
  $effect(() => {
    const happened = events;
    untrack(() => perform(root, happened, given.pace));
  });
  $effect(() => {
    if (given.mode !== 'television' || building || !showsEnding) return;
    const timer = setTimeout(() => (showsEnding = false), 1000 * SECONDS_ON_TELEVISION);
    return () => clearTimeout(timer);
  });

  // When what has the keyboard goes away, as the grid does at a round's end, the main button takes it over.
  $effect.pre(() => {
    void [events, showsEnding];
    if (!root?.contains(document.activeElement)) return;
    void tick().then(() => {
      const lost = document.activeElement?.matches('body, [inert] *');
      if (lost) root?.querySelector<HTMLElement>('[data-main] button')?.focus();
    });
  });

  async function chooseCard(card: string, byKeyboard: boolean): Promise<void> {
    if (!building) showsEnding = false;
    turn.chooseCard(card);
    await tick();
    if (byKeyboard && turn.canAct) machine.focusFit();
  }

  /** A number key goes through the cards of that number. */
  function chooseNumber(number: number): void {
    const cards = me?.hand?.filter((card) => printedNumber(card) === number) ?? [];
    const card = cards[(cards.indexOf(turn.chosen.at(-1) ?? '') + 1) % cards.length];
    if (card) void chooseCard(card, true);
    else turn.tell(say('hand.lacks', { number }));
  }

  function cancel(): void {
    if (!building) showsEnding = false;
    turn.cancel();
  }

  const numberKeys = Object.fromEntries([...'123456789'].map((key) => [key, () => chooseNumber(Number(key))]));
  const onkeydown = onKeys({ ...numberKeys, Escape: cancel });
</script>

<svelte:window onkeydown={plays && me?.hand ? onkeydown : undefined} />

<div
  class={['workshop', { watching: !me, plays, overfull: turn.excess }]}
  style:--pace={given.pace}
  style:--wait="{brings('round_over') ? PARTS_IN_FLIGHT * given.pace : 0}ms"
  bind:this={root}
>
  <div class="plates" role="group" aria-label={say('players')}>
    <div>
      {#each everyone as who (who)}<Plate {scene} {who} onclick={() => (sheet = who)} />{/each}
    </div>
  </div>
  <div class="machine" inert={showsEnding}>
    <Machine bind:this={machine} {scene} {turn} ondial={() => (sheet = 'supply')} />
  </div>
  {#if showsEnding}
    <div class="ending">
      <RoundEnd {scene} bench={plays && bench.plans.length ? bench : undefined} onclose={() => (showsEnding = false)} />
    </div>
  {/if}
  {#if me && seat !== null}
    <div class={['apron', { under: showsEnding }]}><Apron {scene} {seat} {me} onopen={() => (sheet = seat)} /></div>
  {/if}
  <p class={['prompt', { urgent: turn.offer ?? turn.note }]} {id} data-prompt>
    <span>{promptText(board, turn, bench)}</span>
  </p>
  {#if me}
    <div class="hand">
      <Hand {me} {turn} marks={plays && scene.view.phase === 'play' && !turn.scrapping} onchoose={chooseCard} />
    </div>
    {#if plays}
      <div class="controls">
        <Controls
          {board}
          {me}
          {turn}
          {bench}
          prompt={id}
          onreview={showsEnding ? undefined : () => (showsEnding = true)}
        />
      </div>
    {/if}
  {/if}
</div>

{#if sheet === 'supply'}
  <SupplySheet {scene} onclose={() => (sheet = null)} />
{:else if sheet !== null}
  <PlayerSheet {scene} who={sheet} onclose={() => (sheet = null)} />
{/if}

<style>
  .workshop {
    --paper: #fbf1d6;
    --brass: linear-gradient(#f8de8e, #e0a936 60%, #cf952a);
    --hand: clamp(56px, 11cqh, 84px);
    --keys: 0px;
    display: grid;
    grid-template:
      'plates' 44px
      'machine' minmax(0, 1fr)
      'apron' 44px
      'prompt' clamp(33px, 6.5cqh, 48px)
      'hand' var(--hand)
      'controls' var(--keys) / minmax(0, 1fr);
    gap: clamp(3px, 2cqh - 7px, 8px);
    max-width: 640px;
    height: 100%;
    max-height: min(205cqw, 900px);
    margin: auto;
    padding: 4px;
  }
  .plays {
    --keys: clamp(46px, 8cqh, 54px);
  }
  .plates {
    grid-area: plates;
    container: plates / size;
  }
  .plates div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
  }
  .machine {
    grid-area: machine;
  }
  .machine[inert] {
    filter: brightness(0.55) saturate(0.7);
    transition: filter calc(0.3s * var(--pace)) var(--wait);
  }
  .ending {
    z-index: 2;
    display: flex;
    grid-area: machine / machine / apron;
    align-items: end;
    min-height: 0;
  }
  .apron {
    grid-area: apron;
    min-height: 0;
  }
  .under {
    visibility: hidden;
  }
  .hand {
    grid-area: hand;
  }
  .overfull .hand {
    grid-row-end: controls;
  }
  .controls {
    grid-area: controls;
  }
  .prompt {
    display: flex;
    grid-area: prompt;
    align-items: end;
    justify-content: center;
    min-height: 0;
    font-size: clamp(12.5px, min(2.3cqh, 3.8cqw), 17px);
    line-height: 1.22;
    text-align: center;
  }
  /* A long explanation grows upwards, so that nothing below it moves. */
  .prompt span {
    z-index: 3;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 100%;
    padding: 1px 6px;
    border-radius: 8px;
    pointer-events: none;
  }
  .urgent span {
    background: var(--warn-bg);
    box-shadow: inset 0 0 0 1px var(--warn);
  }
  .watching {
    grid-template: 'machine' minmax(230px, 1fr) 'prompt' 36px 'plates' minmax(100px, 36%) / minmax(0, 1fr);
  }
  .watching .ending {
    grid-area: machine;
  }
  @container plates (min-height: 90px) {
    .plates div {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(160px, 100cqh - 100cqw)), 1fr));
      grid-auto-flow: row;
      gap: 7px;
      max-height: 100%;
      padding-top: 3px;
      overflow: hidden auto;
      grid-auto-rows: max-content;
    }
  }

  /* A phone on its side. */
  @container board (min-aspect-ratio: 1.25) {
    .workshop {
      grid-template:
        'machine plates' 44px
        'machine apron' 44px
        'machine prompt' minmax(33px, 1fr)
        'machine hand' var(--hand)
        'machine controls' var(--keys) / minmax(0, 1fr) 352px;
      max-width: none;
      max-height: none;
    }
    .watching {
      grid-template: 'machine plates' minmax(0, 1fr) 'prompt plates' 36px / minmax(0, 1fr) 250px;
    }
    .ending {
      grid-area: machine;
    }
    .under {
      visibility: visible;
    }
  }

  @container board (min-width: 700px) and (min-height: 520px) and (min-aspect-ratio: 1) {
    .workshop {
      --hand: clamp(70px, 14cqh, 124px);
      grid-template:
        'machine plates' minmax(0, 1fr) 'machine apron' 9cqh 'prompt apron' 40px
        'hand apron' var(--hand)
        'controls apron' var(--keys) / minmax(0, 1fr) clamp(260px, 28%, 330px);
      gap: 8px 16px;
      max-width: 150cqh;
      max-height: none;
      padding: 12px 16px;
    }
    .watching {
      grid-template: 'machine plates' minmax(0, 1fr) 'prompt plates' 8cqh / minmax(0, 1fr) max(260px, 27%);
      max-width: 180cqh;
    }
    .watching .prompt {
      font-size: max(15px, 2.8cqh);
    }
    .ending {
      grid-area: machine;
      padding: 3% 5%;
    }
    .under {
      visibility: visible;
    }
  }
</style>
