<!-- @component The grid of a set-up: a slot for each cell's card, and one for each line's holder. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import GearCard from '../art/GearCard.svelte';
  import Part from '../art/Part.svelte';
  import { columnsOf, rowsOf, seatOf } from '../pieces';
  import { cardName, nameOf, say } from '../text';
  import type { Entry } from './entry.svelte';
  import SlotButton from './SlotButton.svelte';

  const { entry }: { entry: Entry } = $props();
  const { scene, shown } = $derived(entry);
  const columns = $derived(columnsOf(scene));
</script>

{#snippet head(line: string)}
  {const who = $derived(shown.control[line])}
  {const holder = $derived(who === undefined ? say('edit.nobody') : nameOf(scene, who))}
  <div class="line">
    <SlotButton {entry} slot={{ line }} label="{t(`gearworks.line.${line}`)}: {holder}">
      <b>{line}</b>
      {#if who === undefined}<span class="part"><Part part={line} /></span>{:else}
        <PlayerBadge seat={seatOf(who)} size={28} />
      {/if}
    </SlotButton>
  </div>
{/snippet}

<div class="grid" role="group" aria-label={say('grid')} style:--columns={columns.length + 1}>
  <span></span>
  {#each columns as column (column)}{@render head(column)}{/each}
  {#each rowsOf(scene) as row (row)}
    {@render head(row)}
    {#each columns.map((column) => column + row) as cell (cell)}
      {const placed = $derived(shown.grid[cell])}
      <SlotButton
        {entry}
        slot={{ cell }}
        label="{cell}: {placed ? cardName(placed.card, placed.number) : say('empty')}"
      >
        {#if placed}<span class="card"><GearCard {...placed} /></span>{/if}
      </SlotButton>
    {/each}
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(var(--touch), 56px));
    gap: 3px;
    justify-content: center;
  }
  .line {
    --slot: var(--surface-2);
    display: grid;
  }
  b {
    position: absolute;
    top: 0;
    left: 4px;
    color: var(--ink);
    font-size: 0.75rem;
  }
  .part {
    display: grid;
    width: 24px;
    border-radius: 5px;
    background: #fbf1d6;
    opacity: 0.7;
  }
  .card {
    position: absolute;
    inset: 0;
  }
</style>
