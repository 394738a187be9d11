<!-- @component Explains the square or move in question; with none, says what to do or what has just happened. -->
<script lang="ts">
  import Icon from '$kit/Icon.svelte';
  import Animal from './art/Animal.svelte';
  import Die from './art/Die.svelte';
  import Picture from './art/Picture.svelte';
  import Stone from './art/Stone.svelte';
  import type { Chooser } from './chooser.svelte';
  import { followedRunner, homeOf, lastMove, squaresOf } from './race';
  import Story from './Story.svelte';
  import type { RaceScene } from './types';
  import { finishText, moveEffect, moveName, rollText, say, squareRule, squareText } from './words';

  interface Props {
    scene: RaceScene;
    chooser: Chooser;
    roomy: boolean;
    /** False where the board tells the last moves elsewhere. */
    tellsStory: boolean;
  }

  const { scene, chooser, roomy, tellsStory }: Props = $props();

  const squares = $derived(squaresOf(scene));
  const target = $derived(chooser.shown);
  const move = $derived(target?.move);
  const square = $derived(target && squares[target.square]);
  const warning = $derived(move && chooser.warningsOf(move)[0]);
  const runner = $derived(followedRunner(scene));
  const payout = $derived(scene.log.slice(-1).find((event) => event.type === 'paid_out'));

  const prompt = $derived.by(() => {
    if (!chooser.moves.length) return 'waiting';
    if (scene.view.phase === 'choose') return 'choose';
    if (runner?.eating) return 'eat';
    if (chooser.moves.some(({ kind }) => kind === 'home')) return 'finish';
    if (!scene.log.some(({ seat }) => seat === scene.me) && runner?.square === 0) return 'first';
    return chooser.moves.some(({ kind }) => kind === 'go') ? 'move' : 'no_way_on';
  });

  /** What it would take to get to a square that is no move now. */
  function outlook(index: number): string {
    const distance = index - (runner?.square ?? index);
    const finish = index >= homeOf(scene) && runner?.finishes.find((candidate) => candidate.distance === distance);
    if (finish) return finishText(finish);
    const cost = scene.reference.costs[distance];
    return cost && square?.kind !== 'tortoise' ? say('outlook', { count: distance, cost }) : '';
  }
</script>

<div class={['inspector', { warning, roomy }]} id="ht-inspector">
  {#if target && square}
    {#if roomy || !move}<Picture size="3.4em"><Stone {square} /></Picture>{/if}
    <div class="text">
      {#if move}
        {#if warning}
          <p class="alarm" role="alert"><Icon name="warning" /> {say(`warning.${warning}`)}</p>
        {/if}
        {#if roomy || !warning || !move.rolls}
          <p><b>{moveName(move, scene)}</b> {moveEffect(move)}</p>
        {/if}
        {#if move.rolls}
          <ul>
            {#each move.rolls as roll (roll.roll)}
              <li>
                <Picture size="1.25em"><Die face={roll.roll ?? 1} /></Picture>
                <span class="sr-only">{roll.roll}:</span>
                {rollText(roll)}
              </li>
            {/each}
          </ul>
        {:else if !warning && !move.payout && move.square !== runner?.square}
          <p class="soft">{squareRule(square, scene)}</p>
        {/if}
      {:else}
        <p><b>{squareText(scene, target.square)}</b> {chooser.reason ? '' : outlook(target.square)}</p>
        <p class={chooser.reason ? 'alarm' : 'soft'}>{chooser.reason || squareRule(square, scene)}</p>
      {/if}
    </div>
  {:else if prompt === 'waiting' && tellsStory && scene.log.length}
    <Story {scene} events={lastMove(scene.log)} />
  {:else}
    <Picture size="3.2em"><Animal seat={scene.view.mover} /></Picture>
    <div class="text">
      <p><b>{say(`prompt.${prompt}`, { name: scene.seats[scene.view.mover]?.name })}</b></p>
      <p class="soft">
        {payout && prompt !== 'waiting' ? say('prompt.paid', { ...payout }) : say(`prompt.${prompt}.hint`)}
      </p>
    </div>
  {/if}
</div>

<style>
  .inspector {
    display: flex;
    gap: 0.6em;
    align-items: center;
    height: 100%;
    padding: 0.15em 0.55em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .inspector > :global(.story) {
    flex: 1;
    justify-content: center;
  }
  .warning {
    border-color: var(--warn);
    background: var(--warn-bg);
  }
  .text {
    display: grid;
    flex: 1;
    gap: 0.1em;
    min-width: 0;
  }
  b {
    margin-right: 0.2em;
    font: 1.15em/1 var(--font-display);
  }
  .soft {
    color: var(--ink-soft);
  }
  .alarm {
    color: var(--bad);
    font-weight: 600;
  }
  .alarm :global(svg) {
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.1em 0.3em;
    margin: 0;
    padding: 0;
    font-size: 0.92em;
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.25em;
    align-items: center;
    white-space: nowrap;
  }
  .roomy {
    padding-inline: 1em;
  }
  .roomy .text,
  .roomy ul {
    row-gap: 0.2em;
  }
</style>
