<!-- @component The moves that lead to no square ahead, and the button that confirms. All four keep their places. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import Carrot from './art/Carrot.svelte';
  import Picture from './art/Picture.svelte';
  import Tortoise from './art/Tortoise.svelte';
  import type { Chooser } from './chooser.svelte';
  import MoveButton from './MoveButton.svelte';

  import type { Move, RaceScene } from './types';
  import { kindName, say, signed } from './words';

  const { scene, chooser, roomy }: { scene: RaceScene; chooser: Chooser; roomy: boolean } = $props();

  const KINDS = ['back', 'take', 'give'] as const;

  let confirmer = $state<HTMLElement>();

  const ready = $derived(chooser.ready);
  const risky = $derived(ready && chooser.warningsOf(ready).length > 0);

  /** Puts the focus on the button that confirms, which outlasts every turn. */
  export function focus(): void {
    confirmer?.querySelector('button')?.focus();
  }
</script>

{#snippet face(kind: Move['kind'], amount?: number)}
  <span class="face">
    <Picture size="1.7em">
      {#if kind === 'back'}<g transform="scale(-1 1)"><Tortoise /></g>{:else}<Carrot />{/if}
    </Picture>
    <span>
      {say(`action.${kindName(kind, scene)}`)}
      {#if amount}<b>{signed(amount)}</b>{/if}
    </span>
  </span>
{/snippet}

<div class={['actions', { roomy }]}>
  {#each KINDS as kind (kind)}
    {const move = $derived(chooser.moves.find((candidate) => candidate.kind === kind))}
    <div class={['slot', { open: move, selected: move && chooser.isSelected(move) }]} data-fleeting>
      {#if move}
        <MoveButton {move} {chooser} {scene} onhold={focus}>{@render face(kind, move.gain - move.cost)}</MoveButton>
      {:else}
        <button type="button" disabled>{@render face(kind)}</button>
      {/if}
    </div>
  {/each}
  <div class="confirm" bind:this={confirmer}>
    <Button
      kind="primary"
      wide
      disabled={!ready}
      aria-describedby="ht-inspector"
      data-confirm
      onclick={() => chooser.confirm()}
    >
      {say(risky ? 'confirm.anyway' : `confirm.${ready?.kind ?? 'none'}`, { square: ready?.square })}
    </Button>
  </div>
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) 1.45fr;
    gap: 0.35em;
  }
  .slot {
    min-height: var(--touch);
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
  .open {
    background: var(--surface);
    box-shadow:
      0 0 0 1.5px var(--line-strong),
      inset 0 -3px 0 var(--surface-2);
  }
  .selected {
    background: var(--warn-bg);
    box-shadow: 0 0 0 3px var(--ink);
  }
  button:disabled {
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    opacity: 0.4;
    cursor: default;
  }
  .face {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-weight: 600;
    white-space: nowrap;
  }
  b {
    display: block;
    font: 1.15em/1 var(--font-display);
  }
  .confirm {
    display: grid;
    font-size: 1.15em;
  }
  .roomy {
    grid-template: 1fr 1fr / repeat(3, 6.6em);
  }
  .roomy .confirm {
    grid-column: 1 / -1;
  }
</style>
