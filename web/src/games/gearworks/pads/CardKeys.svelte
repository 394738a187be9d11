<!-- @component The keys that name a gear card: its number and its colour, in either order, by tapping or by typing. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { keyOf } from '$kit/keys';
  import type { Snippet } from 'svelte';
  import GearCard from '../art/GearCard.svelte';
  import { COLOUR_LETTERS, colourOf, NUMBERS } from '../pieces';
  import Key from './Key.svelte';

  /** `spare` is the key beside the 9. */
  const { free, onpick, spare }: { free: string[]; onpick: (card: string) => void; spare?: Snippet } = $props();

  let number = $state('');
  let colour = $state('');
  const swatches: HTMLElement[] = $state([]);

  const isFree = (number: string, colour: string): boolean =>
    free.some((card) => card.startsWith(number) && card.endsWith(colour));

  function choose(newNumber: string, newColour: string): void {
    if (!isFree(newNumber, newColour)) return;
    const isWhole = newNumber && newColour;
    [number, colour] = isWhole ? ['', ''] : [newNumber, newColour];
    if (isWhole) onpick(newNumber + newColour);
  }

  function type(event: KeyboardEvent): void {
    const key = keyOf(event);
    const isTyping = event.target instanceof Element && event.target.closest('input:not([type=radio]), select');
    const isUnderSheet = document.querySelector('dialog[open]') && !swatches[0]?.closest('dialog');
    if (isTyping || isUnderSheet || event.ctrlKey || event.metaKey || event.altKey) return;
    if (NUMBERS.includes(key)) choose(key, colour);
    else if (COLOUR_LETTERS.includes(key)) choose(number, key);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={type} />

{#each NUMBERS as each (each)}
  <Key
    pressed={each === number}
    off={!isFree(each, colour)}
    onpress={() => choose(each === number ? '' : each, colour)}
  >
    {each}
  </Key>
{/each}
{#if spare}{@render spare()}{:else}<span></span>{/if}
{#each COLOUR_LETTERS as each, index (each)}
  <Key
    label={t(`gearworks.colour.${colourOf(`0${each}`)}`)}
    pressed={each === colour}
    off={!isFree(number, each)}
    onpress={() => choose(number, each === colour ? '' : each)}
  >
    <span class="card" bind:this={swatches[index]}><GearCard card="{number || 0}{each}" /></span>
  </Key>
{/each}

<style>
  .card {
    width: 100%;
    height: var(--touch);
  }
</style>
