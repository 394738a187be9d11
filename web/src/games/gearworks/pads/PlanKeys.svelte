<!-- @component The keys that name a contraption, by the two parts that it wants. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { partsOf } from '../pieces';
  import PartKeys from './PartKeys.svelte';

  interface Props {
    lines: string[];
    free: string[];
    onpick: (plan: string) => void;
    spare?: Snippet;
  }

  const { lines, free, onpick, spare }: Props = $props();
  let first = $state<string>();

  const planWith = (part: string): string | undefined =>
    free.find((plan) => [part, first ?? part].every((wanted) => partsOf(plan).includes(wanted)));

  function choose(part: string): void {
    const plan = first && part !== first && planWith(part);
    first = first ? undefined : part;
    if (plan) onpick(plan);
  }
</script>

<PartKeys {lines} chosen={first} allows={(part) => !!planWith(part)} onpick={choose} {spare} />
