<!-- @component A key for each legal move, with its cost and no advice. After a hare square it asks what the die showed. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { MovePadProps } from '../../contract';
  import Die from '../art/Die.svelte';
  import InlineSvg from '../art/InlineSvg.svelte';
  import Square from '../art/Square.svelte';
  import { shownNumber } from '../numbering';
  import { squaresOf } from '../scene';
  import { moveName, rollText, say, signed } from '../text';
  import type { Move, RaceShapes } from '../types';

  const { scene, details, onenter }: MovePadProps<RaceShapes> = $props();

  const moves = $derived(Object.entries(details).map(([notation, move]): Move => ({ ...move, notation })));
  /** The move whose roll is being asked for. It is forgotten with the position. */
  let rolling = $derived<Move | undefined>(void details);

  function choose(move: Move): void {
    if (move.rolls) rolling = move;
    else onenter([move.notation]);
  }
</script>

{#snippet price({ kind, gain, cost }: Move)}
  {#if kind !== 'restart'}<span class="price">{signed(gain - cost)}</span>{/if}
{/snippet}

{#if rolling}
  {const { notation, square, rolls = [] } = $derived(rolling)}
  <div class="hp-row ask">
    <b class="hp-grow" tabindex="-1" {@attach (node) => node.focus()}>{say('keep.die', { square })}</b>
    <Button onclick={() => (rolling = undefined)}>{t('page.cancel')}</Button>
  </div>
  <div class="keys dice">
    {#each rolls as roll (roll.roll)}
      <button
        type="button"
        data-move="roll {roll.roll}"
        aria-label={say('roll', { roll: roll.roll, effect: rollText(roll) })}
        onclick={() => onenter([notation, `roll ${roll.roll}`])}
      >
        <InlineSvg size="2.6rem"><Die face={roll.roll} /></InlineSvg>
        <span class="price">{rollText(roll)}</span>
      </button>
    {/each}
  </div>
{:else}
  <div class="keys others">
    {#each moves.filter(({ kind }) => kind !== 'go') as move (move.notation)}
      <button type="button" class={move.kind} data-move={move.notation} onclick={() => choose(move)}>
        <b>{moveName(move, scene)}</b>
        {@render price(move)}
      </button>
    {/each}
  </div>
  <div class="keys" role="group" aria-label={say('moves')}>
    {#each moves.filter(({ kind }) => kind === 'go') as move (move.notation)}
      {const square = $derived(squaresOf(scene)[move.square])}
      <button type="button" data-move={move.notation} onclick={() => choose(move)}>
        <span class="sr-only">{moveName(move, scene)}</span>
        <span class="square" aria-hidden="true">
          {#if square}<InlineSvg size="1.1em"><Square {square} /></InlineSvg>{/if}{shownNumber(move.square)}
        </span>
        {@render price(move)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.9rem, 14%), 1fr));
    gap: 5px;
  }
  .keys:not(:has(button)) {
    display: none;
  }
  .others {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 6.5rem), 1fr));
  }
  .dice {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  button {
    display: grid;
    place-content: center;
    place-items: center;
    min-height: max(3.1rem, 7.5vh);
    padding: 2px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 -3px 0 var(--surface-2);
    font-size: 0.9rem;
    line-height: 1.1;
    touch-action: manipulation;
  }
  button:active {
    background: var(--warn-bg);
  }
  .dice > button {
    gap: 4px;
    min-height: 5.4rem;
  }
  .square {
    display: flex;
    gap: 3px;
    align-items: center;
    font: 1.4rem/1.1 var(--font-display);
  }
  .price {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  .ask > b {
    outline: none;
  }
</style>
