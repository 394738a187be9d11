<!-- @component Steps back and on through a `Practice`, by buttons and by keys. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { onKeys } from '$kit/keys';
  import type { Practice } from './practice.svelte';

  /** A board that can be played on has the arrow keys for itself, so with `shifted` the steps are on , and . */
  const { practice, shifted }: { practice: Practice; shifted?: boolean } = $props();

  const last = $derived(practice.steps.length - 1);
  const commands = $derived([
    { key: 'Home', icon: 'first', name: 'first', to: 0 },
    { key: shifted ? ',' : 'ArrowLeft', icon: 'back', name: 'previous', to: practice.index - 1 },
    { key: shifted ? '.' : 'ArrowRight', icon: 'next', name: 'next', to: practice.index + 1 },
    { key: 'End', icon: 'last', name: 'last', to: last },
  ] as const);
  const keys = $derived(Object.fromEntries(commands.map(({ key, to }) => [key, () => practice.goTo(to)])));
</script>

<svelte:window onkeydown={onKeys(keys)} />

{#each commands as { icon, name, to } (name)}
  {const disabled = $derived(to < 0 || to > last || to === practice.index)}
  <Button kind="quiet" {icon} label={t(`page.replay.${name}`)} {disabled} onclick={() => practice.goTo(to)} />
{/each}
<span aria-hidden="true">{practice.index}/{last}</span>

<style>
  span {
    flex: 1;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
