<!-- @component A key for each kind of part: the columns' in one row, and the rows' in the next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Part from '../art/Part.svelte';
  import { isRow } from '../pieces';
  import { partName } from '../text';
  import Key from './Key.svelte';

  interface Props {
    lines: string[];
    chosen?: string;
    allows?: (part: string) => boolean;
    onpick: (part: string) => void;
    /** The last key. */
    spare?: Snippet;
  }

  const KEYS_A_ROW = 5;

  const { lines, chosen, allows = () => true, onpick, spare }: Props = $props();
</script>

{#each lines as part, index (part)}
  {#if isRow(part) && index < KEYS_A_ROW}<span></span>{/if}
  <Key label="{partName(part)} {part}" pressed={part === chosen} off={!allows(part)} onpress={() => onpick(part)}>
    <span class="part"><Part {part} /></span><small>{part}</small>
  </Key>
{/each}
{@render spare?.()}

<style>
  .part {
    display: grid;
    width: 30px;
    border-radius: 6px;
    background: #fbf1d6;
  }
  small {
    font-size: 0.9rem;
  }
</style>
