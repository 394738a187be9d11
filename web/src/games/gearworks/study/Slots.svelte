<!-- @component A list of cards, contraptions or parts, with a slot for each and one more to add by. -->
<script lang="ts">
  import type { Fault } from '../../contract';
  import FieldFault from '../../editor/FieldFault.svelte';
  import Stepper from '../../editor/Stepper.svelte';
  import GearCard from '../art/GearCard.svelte';
  import Part from '../art/Part.svelte';
  import UnknownCard from '../art/UnknownCard.svelte';
  import ContraptionCard from '../figures/ContraptionCard.svelte';
  import { UNKNOWN } from '../pieces';
  import { cardName, partName, planName, say } from '../text';
  import { KINDS, mayBeUnknown, type Entry, type List } from './entry.svelte';
  import SlotButton from './SlotButton.svelte';

  const { entry, list, fault }: { entry: Entry; list: List; fault: Fault | undefined } = $props();
  const kind = $derived(KINDS[list.name]);
  const label = $derived(say(`edit.list.${list.name}`));
  const values = $derived(entry.values(list));

  function textOf(piece: string, parts: string[]): string {
    if (piece === UNKNOWN) return say(`unknown.${kind}`);
    if (kind === 'build') return `${planName(piece)} (${parts.map(partName).join(', ')})`;
    return { card: cardName, plan: planName, part: partName }[kind](piece);
  }
</script>

<div class="list" role="group" aria-label={label}>
  {#if mayBeUnknown(list)}
    <Stepper {label} value={values.length} onchange={(count) => entry.count(list, count)} />
  {:else}
    <p aria-hidden="true">{label}</p>
  {/if}
  {#each values as value, index (index)}
    {const [piece = '', ...parts] = $derived(value.split(' '))}
    <SlotButton {entry} slot={{ ...list, index }} label={textOf(piece, parts)}>
      {#if piece === UNKNOWN}
        <span class="card"><UnknownCard /></span>
      {:else if kind === 'card'}
        <span class="card"><GearCard card={piece} /></span>
      {:else if kind === 'part'}
        <span class="part"><Part part={piece} /></span>
      {:else}
        <span class="plan"><ContraptionCard plan={piece} has={parts} built={kind === 'build'} /></span>
      {/if}
    </SlotButton>
  {/each}
  <SlotButton {entry} slot={{ ...list, index: values.length }} label={say('edit.add')}>
    <small>{say('edit.add')}</small>
  </SlotButton>
  <FieldFault {fault} field={list.seat === undefined ? list.name : `players[${list.seat}].${list.name}`} />
</div>

<style>
  .list {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: start;
    width: 100%;
  }
  p {
    width: 100%;
  }
  small {
    padding: 0 6px;
    color: var(--ink);
    font-weight: 600;
  }
  .card {
    width: var(--touch);
    height: var(--touch);
  }
  .plan {
    --illustration: 38px;
    --title: none;
    font-size: 0.75rem;
  }
  .part {
    display: grid;
    width: 34px;
    border-radius: 6px;
    background: #fbf1d6;
  }
</style>
