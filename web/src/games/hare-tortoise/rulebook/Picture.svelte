<!-- @component A kind of square, or a face of the die, beside a rule's title. -->
<script lang="ts">
  import Die from '../art/Die.svelte';
  import InlineSvg from '../art/InlineSvg.svelte';
  import Square from '../art/Square.svelte';
  import type { SquareInfo } from '../types';

  const { name }: { name: string } = $props();
</script>

<InlineSvg size="42px">
  {#if Number(name)}
    <Die face={Number(name)} />
  {:else}
    <Square square={{ kind: name as SquareInfo['kind'], pays: [2] }} />
  {/if}
</InlineSvg>
