<!-- @component A deck's contraptions. The last one entered comes first, so that it is in sight. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Contraption from '../art/Contraption.svelte';
  import { planName } from '../text';

  const { cards, onremove }: { cards: string[]; onremove?: (index: number) => void } = $props();
</script>

<ul class="hp-list">
  {#each [...cards.entries()].reverse() as [index, plan] (index)}
    <li>
      <span class="illustration"><Contraption {plan} /></span>
      <span class="hp-grow"><b>{plan}</b>{planName(plan)}</span>
      {#if onremove}
        {const label = $derived(t('gearworks.deck.remove', { plan, pair: plan }))}
        <Button kind="quiet" icon="close" {label} onclick={() => onremove(index)} />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr));
    gap: 6px;
  }
  li {
    --ink: #33200f;
    display: flex;
    align-items: center;
    padding: 4px 0 4px 4px;
    border-radius: 7px;
    background: #fbf1d6;
    box-shadow: inset 0 0 0 1px #b08d55;
    color: var(--ink);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .illustration {
    display: grid;
    flex: none;
    width: 46px;
    margin-right: 4px;
  }
  b {
    display: block;
    font: 1.15rem/1.2 var(--font-display);
  }
</style>
