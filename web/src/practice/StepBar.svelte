<!-- @component Steps back and on through a `Line`, by buttons and by keys. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Keys from './Keys.svelte';
  import type { Line } from './line.svelte';

  interface Props {
    line: Line;
    /** A board that can be played on has the arrow keys for itself, so with this the steps are on , and . */
    shifted?: boolean;
    /** The step at which a side line leaves the game. The bar then goes no further back, and counts from there. */
    first?: number;
    /** In place of how many moves have been made, out of the line's. */
    label?: string;
  }

  const { line, shifted, first = 0, label }: Props = $props();

  const last = $derived(line.steps.length - 1);
  const commands = $derived([
    { key: 'Home', icon: 'first', name: 'first', to: first },
    { key: shifted ? ',' : 'ArrowLeft', icon: 'back', name: 'previous', to: Math.max(line.index - 1, first) },
    { key: shifted ? '.' : 'ArrowRight', icon: 'next', name: 'next', to: line.index + 1 },
    { key: 'End', icon: 'last', name: 'last', to: last },
  ] as const);
</script>

<Keys
  commands={commands.map(({ key, name, to }) => ({ key, label: `page.replay.${name}`, run: () => line.goTo(to) }))}
/>

{#each commands as { icon, name, to } (name)}
  {const disabled = $derived(to > last || to === line.index)}
  <Button kind="quiet" {icon} label={t(`page.replay.${name}`)} {disabled} onclick={() => line.goTo(to)} />
{/each}
<span aria-hidden="true">{label ?? `${line.index - first}/${last - first}`}</span>

<style>
  span {
    flex: 1;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
