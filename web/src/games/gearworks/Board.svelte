<!-- @component The Gearworks table: it lays out the parts, and joins them to the player's choices. -->
<script lang="ts">
  import { ignoreHeldEnter, onKeys } from '$kit/keys';
  import { tick, untrack } from 'svelte';
  import { sendDrafts } from '../drafts.svelte';
  import { NamingPad, PlayerSheet, RoundEnd, SupplySheet } from './deferred';
  import { playEffects } from './effects';
  import { roundEnd } from './history';
  import { BuildDraft } from './round-end/build-draft.svelte';
  import Grid from './grid/Grid.svelte';
  import { myPlayer, printedNumber, withoutSecrets } from './pieces';
  import PlayerPanel from './players/PlayerPanel.svelte';
  import type { Controller, Props } from './shapes';
  import PlayerArea from './turn/PlayerArea.svelte';
  import Controls from './turn/Controls.svelte';
  import Hand from './turn/Hand.svelte';
  import { promptText } from './turn/prompt';
  import { Turn } from './turn/turn.svelte';
  import { say } from './text';

  const given: Props = $props();
  const id = $props.id();
  const SECONDS_ON_TELEVISION = 10;
  /** How many milliseconds the grid stays in sight at a round's end, while its parts fly to their winners. */
  const PARTS_IN_FLIGHT = 1200;
  const STEPS_THAT_OPEN = ['round_over', 'new_deal'];

  const scene = $derived(given.handHidden ? withoutSecrets(given.scene) : given.scene);
  const board: Props = $derived({ ...given, scene });
  const turn = new Turn(() => board);
  const draft = new BuildDraft(() => board);
  let root: HTMLElement;
  let grid: Grid;
  let sheet = $state<Controller | 'supply' | null>(null);

  const seat = $derived(scene.me);
  const me = $derived(myPlayer(scene));
  const events = $derived(given.events);
  const handHidden = $derived(given.handHidden);
  const building = $derived(scene.view.phase === 'build');
  // A game that was set up at the discards has no round's end to show.
  const isBetweenRounds = $derived(building || (scene.view.phase === 'drop' && roundEnd(scene) !== undefined));
  const plays = $derived(given.mode === 'play' && scene.view.phase !== 'over');
  const everyone: Controller[] = $derived([
    ...scene.seats.keys(),
    ...(scene.guide.rival_score === null ? [] : ['rival' as const]),
  ]);

  const hasEvent = (type: string): boolean => events.some((event) => event.type === type);
  /** How far the latest round's end has got. The summary opens at each step forward, and stays until it is closed. */
  const ending = $derived.by(() => {
    const { round, events = [] } = roundEnd(scene) ?? {};
    const steps = events.filter(({ type }) => STEPS_THAT_OPEN.includes(type));
    return `round ${round}, step ${steps.length}${building ? `, for seat ${seat}` : ''}`;
  });
  let showsEnding = $state(false);
  let logLength = Infinity;

  $effect.pre(() => {
    void events;
    untrack(() => turn.resetForNewScene());
  });
  $effect.pre(() => {
    void [seat, handHidden];
    untrack(() => {
      turn.clear();
      turn.chooseDraft();
    });
  });
  $effect.pre(() => {
    void ending;
    showsEnding = untrack(() => isBetweenRounds || scene.log.length > logLength);
  });
  $effect.pre(() => {
    logLength = scene.log.length;
    // Where the viewer sets the pace, the next step closes the summary.
    if ((given.mode === 'replay' || given.isStepped) && !isBetweenRounds) showsEnding = hasEvent('round_began');
  });
  $effect.pre(() => {
    void [building, seat];
    draft.clear();
  });
  $effect(() => {
    const happened = events;
    untrack(() => playEffects(root, happened, given.pace));
  });
  $effect(() => {
    if (given.mode !== 'television' || building || !showsEnding) return;
    const timer = setTimeout(() => (showsEnding = false), 1000 * SECONDS_ON_TELEVISION);
    return () => clearTimeout(timer);
  });

  sendDrafts(
    () => board,
    () => {
      if (!plays || handHidden || given.hasMoved) return undefined;
      return building ? (draft.plans.length ? draft.turn : undefined) : turn.draft;
    },
  );

  // When the focused element goes away, as the grid does at a round's end, the focus moves to the main button.
  $effect.pre(() => {
    void [events, showsEnding];
    if (!root?.contains(document.activeElement)) return;
    void tick().then(() => {
      const lost = document.activeElement?.matches('body, [inert] *');
      if (lost) root?.querySelector<HTMLElement>('[data-main] button')?.focus();
    });
  });

  async function chooseCard(card: string, byKeyboard: boolean): Promise<void> {
    if (scene.view.phase === 'play') showsEnding = false;
    turn.chooseCard(card);
    await tick();
    if (byKeyboard && turn.canAct) grid.focusFit();
  }

  /** A number key goes through the cards of that number. */
  function chooseNumber(number: number): void {
    const cards = me?.hand?.filter((card) => printedNumber(card) === number) ?? [];
    const card = cards[(cards.indexOf(turn.chosen.at(-1) ?? '') + 1) % cards.length];
    if (card) void chooseCard(card, true);
    else turn.tell(say('hand.lacks', { number }));
  }

  function focusKeys(pad: HTMLElement): void {
    if (turn.naming) pad.querySelector<HTMLElement>('.keys button')?.focus({ preventScroll: true });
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
  class={['gearworks', { watching: !me, plays, overfull: turn.excess, 'hand-hidden': handHidden }]}
  style:--pace={given.pace}
  style:--wait="{hasEvent('round_over') ? PARTS_IN_FLIGHT * given.pace : 0}ms"
  bind:this={root}
  onkeydowncapture={ignoreHeldEnter}
>
  <div class="panels" role="group" aria-label={say('players')} data-counts>
    <div>
      {#each everyone as who (who)}<PlayerPanel {scene} {who} onclick={() => (sheet = who)} />{/each}
    </div>
  </div>
  <div class="grid" inert={showsEnding}>
    <Grid bind:this={grid} {scene} {turn} onsupply={() => (sheet = 'supply')} />
  </div>
  {#if showsEnding}
    <div class="ending">
      <RoundEnd {scene} draft={plays && draft.plans.length ? draft : undefined} onclose={() => (showsEnding = false)} />
    </div>
  {/if}
  {#if me && seat !== null}
    <div class={['player-area', { under: showsEnding }]}>
      <PlayerArea
        {scene}
        {seat}
        {me}
        unknown={turn.unknown.plan}
        onopen={() => (sheet = seat)}
        onname={() => turn.askFor('plan')}
      />
    </div>
  {/if}
  <p class={['prompt', { urgent: turn.offer ?? turn.note }]} {id} data-prompt>
    <span>{promptText(board, turn, draft)}</span>
  </p>
  {#if me}
    <div class="hand" data-controls>
      <Hand {me} {turn} marks={plays && scene.view.phase === 'play' && !turn.scrapping} onchoose={chooseCard} />
    </div>
    {#if plays}
      <div class="controls" data-controls>
        <Controls
          {board}
          {me}
          {turn}
          {draft}
          prompt={id}
          onreview={showsEnding ? undefined : () => (showsEnding = true)}
        />
      </div>
    {/if}
  {/if}
  {#if turn.naming || (scene.guide.unknown?.turned_up && given.canAct)}
    <div class="naming" {@attach focusKeys}><NamingPad {board} {turn} /></div>
  {/if}
</div>

{#if sheet === 'supply'}
  <SupplySheet {scene} onclose={() => (sheet = null)} />
{:else if sheet !== null}
  <PlayerSheet {scene} who={sheet} onclose={() => (sheet = null)} />
{/if}

<style>
  .gearworks {
    --paper: #fbf1d6;
    --brass: linear-gradient(#f8de8e, #e0a936 60%, #cf952a);
    --hand: clamp(56px, 11cqh, 84px);
    --keys: 0px;
    position: relative;
    display: grid;
    grid-template:
      'panels' 2.75rem
      'grid' minmax(0, 1fr)
      'player-area' 2.75rem
      'prompt' clamp(2.062rem, 6.5cqh, 3rem)
      'hand' var(--hand)
      'controls' var(--keys) / minmax(0, 1fr);
    gap: clamp(3px, 2cqh - 7px, 8px);
    max-width: 40rem;
    height: 100%;
    max-height: min(205cqw, 900px);
    margin: auto;
    padding: 4px;
  }
  .plays {
    --keys: clamp(2.875rem, 8cqh, 3.375rem);
  }
  .panels {
    grid-area: panels;
    container: panels / size;
  }
  .panels div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
  }
  .grid {
    grid-area: grid;
  }
  .grid[inert] {
    filter: brightness(0.55) saturate(0.7);
    transition: filter calc(0.3s * var(--pace)) var(--wait);
  }
  .ending {
    z-index: 2;
    display: flex;
    grid-area: grid / grid / player-area;
    align-items: end;
    min-height: 0;
  }
  .player-area {
    grid-area: player-area;
    min-height: 0;
  }
  .under {
    visibility: hidden;
  }
  .hand {
    grid-area: hand;
  }
  /* It lies over the foot of the board, and takes no room from the rest. */
  .naming {
    position: absolute;
    inset: auto 0 0;
    z-index: 4;
    grid-column: hand;
    max-width: 26rem;
    margin: auto;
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
    font-size: clamp(0.781rem, min(2.3cqh, 3.8cqw), 1.062rem);
    line-height: 1.22;
    text-align: center;
  }
  .hand-hidden :is(.hand, .controls, .player-area) {
    visibility: hidden;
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
    grid-template: 'grid' minmax(230px, 1fr) 'prompt' 2.25rem 'panels' minmax(6.25rem, 36%) / minmax(0, 1fr);
  }
  .watching .ending {
    grid-area: grid;
  }
  @container panels (min-height: 5.625rem) {
    .panels div {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(10rem, 100cqh - 100cqw)), 1fr));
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
    .gearworks {
      grid-template:
        'grid panels' 2.75rem
        'grid player-area' 2.75rem
        'grid prompt' minmax(2.062rem, 1fr)
        'grid hand' var(--hand)
        'grid controls' var(--keys) / minmax(0, 1fr) 22rem;
      max-width: none;
      max-height: none;
    }
    .watching {
      grid-template: 'grid panels' minmax(0, 1fr) 'prompt panels' 2.25rem / minmax(0, 1fr) 15.625rem;
    }
    .ending {
      grid-area: grid;
    }
    .under {
      visibility: visible;
    }
  }

  @container board (min-width: 43.75rem) and (min-height: 32.5rem) and (min-aspect-ratio: 1) {
    .gearworks {
      --hand: clamp(70px, 14cqh, 124px);
      grid-template:
        'grid panels' minmax(0, 1fr) 'grid player-area' 9cqh 'prompt player-area' 2.5rem
        'hand player-area' var(--hand)
        'controls player-area' var(--keys) / minmax(0, 1fr) clamp(16.25rem, 28%, 20.625rem);
      gap: 8px 16px;
      max-width: 150cqh;
      max-height: none;
      padding: 12px 16px;
    }
    .watching {
      grid-template: 'grid panels' minmax(0, 1fr) 'prompt panels' 8cqh / minmax(0, 1fr) max(16.25rem, 27%);
      max-width: 180cqh;
    }
    .watching .prompt {
      font-size: max(0.938rem, 2.8cqh);
    }
    .ending {
      grid-area: grid;
      padding: 3% 5%;
    }
    .under {
      visibility: visible;
    }
  }
  /* With large text each part takes the height that it needs, and the board scrolls. */
  @container board (width < 19rem) or (height < 15rem) {
    .gearworks {
      grid-template: 'panels' 'grid' 'hand' 'prompt' 'controls' 'player-area' / minmax(0, 1fr);
      grid-template-rows: repeat(6, max-content);
      gap: 6px;
      max-height: none;
      overflow: hidden auto;
    }
    .panels {
      container-type: normal;
    }
    .panels div {
      grid-template-columns: repeat(auto-fit, minmax(5.25rem, 1fr));
      grid-auto-flow: row;
    }
    .grid {
      height: clamp(260px, 100cqh - 40px, 320px);
    }
    .ending {
      grid-area: grid;
    }
    .under {
      visibility: visible;
    }
    .naming {
      position: sticky;
      grid-area: 1 / 1 / -1 / -1;
      align-self: end;
      width: 100%;
      margin-block: 0;
    }
    .overfull .hand {
      grid-area: hand;
      height: calc(2 * var(--hand));
    }
  }
</style>
