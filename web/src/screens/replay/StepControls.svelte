<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Stepper } from './stepper.svelte';

  const { stepper }: { stepper: Stepper } = $props();
</script>

{#each stepper.commands as { key, icon, label, run } (key)}
  <Button kind="quiet" {icon} label={t(label)} onclick={run} />
{/each}
<input
  class="hp-grow"
  type="range"
  max={stepper.last}
  aria-label={t('page.replay.move')}
  bind:value={() => stepper.index, (index) => stepper.goTo(index)}
/>
<span aria-hidden="true">{stepper.index}/{stepper.last}</span>

<style>
  input {
    height: var(--touch);
    margin: 0;
    accent-color: var(--glow);
  }
  span {
    width: 4.6em;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
