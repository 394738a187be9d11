<!-- @component A legal move as a button that fills its box. Its looks are its children's. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Snippet } from 'svelte';
  import Halo from '../Halo.svelte';
  import type { Chooser } from './chooser.svelte';
  import type { Move, RaceScene } from './types';
  import { moveEffect, moveName, rollText, say } from './words';

  interface Props {
    move: Move;
    chooser: Chooser;
    scene: RaceScene;
    /** Called when the keyboard has selected the move, which now waits to be confirmed. */
    onhold: () => void;
    /** False where the track has its own ring for a suggested move. */
    ringed?: boolean;
    children: Snippet;
  }

  const { move, chooser, scene, onhold, ringed = true, children }: Props = $props();

  const mark = $derived(chooser.markOf(move));
  const warnings = $derived(chooser.warningsOf(move).map((warning) => say(`warning.${warning}`)));
  const rolls = $derived(move.rolls?.map((roll) => say('roll', { roll: roll.roll, effect: rollText(roll) })) ?? []);

  function onclick(event: MouseEvent): void {
    chooser.choose(move);
    if (event.detail === 0 && chooser.selected) onhold();
  }

  // A button is also left as it is removed, when its move is gone and no state may change.
  function onleave({ currentTarget }: { currentTarget: HTMLElement }): void {
    queueMicrotask(() => chooser.endPreview(currentTarget.dataset.move));
  }
</script>

<button
  type="button"
  data-move={move.notation}
  aria-pressed={chooser.isSelected(move)}
  {onclick}
  onpointerenter={(event) => event.pointerType === 'mouse' && chooser.preview(move)}
  onpointerleave={onleave}
  onfocus={(event) => event.currentTarget.matches(':focus-visible') && chooser.preview(move)}
  onblur={onleave}
>
  <span class="sr-only">{[`${moveName(move, scene)}.`, moveEffect(move), ...warnings, ...rolls].join(' ')}</span>
  <span class="looks" aria-hidden="true">{@render children()}</span>
  {#if ringed}<Halo {mark} />{:else if mark}<span class="sr-only">{t(`page.suggested.${mark.tone}`)}</span>{/if}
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
  .looks {
    display: contents;
  }
  button:focus-visible {
    z-index: 1;
  }
</style>
