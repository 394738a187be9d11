<!-- @component A legal move as a button that fills its box. Its looks are its children's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Chooser } from './chooser.svelte';
  import type { Move, RaceScene } from './types';
  import { moveEffect, moveName, rollText, say } from './words';

  interface Props {
    move: Move;
    chooser: Chooser;
    scene: RaceScene;
    /** Called when the keyboard has selected the move, which now waits to be confirmed. */
    onhold: () => void;
    children: Snippet;
  }

  const { move, chooser, scene, onhold, children }: Props = $props();

  const warnings = $derived(chooser.warningsOf(move).map((warning) => say(`warning.${warning}`)));
  const rolls = $derived(move.rolls?.map((roll) => say('roll', { roll: roll.roll, effect: rollText(roll) })) ?? []);

  function onclick(event: MouseEvent): void {
    chooser.choose(move);
    if (event.detail === 0 && chooser.selected) onhold();
  }
</script>

<button
  type="button"
  data-move={move.notation}
  aria-label={[`${moveName(move, scene)}.`, moveEffect(move), ...warnings, ...rolls].join(' ')}
  aria-pressed={chooser.isSelected(move)}
  {onclick}
  onpointerenter={(event) => event.pointerType === 'mouse' && chooser.preview(move)}
  onpointerleave={() => chooser.preview(null)}
  onfocus={(event) => event.currentTarget.matches(':focus-visible') && chooser.preview(move)}
  onblur={() => queueMicrotask(() => chooser.preview(null))}
>
  {@render children()}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
  }
  button:focus-visible {
    z-index: 1;
  }
</style>
