<!-- @component An example of examples.json: a corner of the grid with the card being placed, or what is built. -->
<script lang="ts">
  import GearCard from '../art/GearCard.svelte';
  import ContraptionCard from '../figures/ContraptionCard.svelte';
  import { cardName } from '../text';
  import { examples, opening } from './examples.json';

  const { name }: { name: string } = $props();

  const example = $derived(examples[name as keyof typeof examples]);
  const grid: Record<string, string> = $derived(example.grid);
  const [kind, piece = '', ...targets] = $derived(example.moves.join().split(' '));
  const cards = $derived([...Object.entries(grid), ...targets.map((cell) => [cell, piece] as const)]);
  const [columns = [], rows = []] = $derived(
    [opening.grids.full.columns, opening.grids.full.rows].map((lines, axis) =>
      [...lines].filter((line) => cards.some(([cell]) => cell.charAt(axis) >= line)),
    ),
  );
</script>

{#if kind === 'build'}
  <span class="plan"><ContraptionCard plan={piece} has={targets} built /></span>
{:else}
  <span
    class="grid"
    style:--columns={columns.length}
    role="img"
    aria-label={cards.map(([cell, card]) => `${cell}: ${cardName(card)}`).join(', ')}
  >
    {#each rows.flatMap((row) => columns.map((column) => column + row)) as cell (cell)}
      <span class="cell">
        {#if grid[cell]}<GearCard card={grid[cell]} />{/if}
        {#if targets.includes(cell)}
          <span class={['placed', kind, { refused: 'refused' in example }]}><GearCard card={piece} /></span>
        {/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .plan {
    width: 10em;
    font-size: 0.75rem;
  }
  .grid {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), 32px);
    grid-auto-rows: 36px;
    gap: 6px;
    padding: 4px;
  }
  .grid:has(.cover) {
    padding: 4px 16px 12px 4px;
  }
  .cell {
    position: relative;
    border-radius: 6px;
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .placed {
    position: absolute;
    inset: 0;
    border-radius: 6px;
    outline: 3px solid var(--good);
    outline-offset: 1px;
  }
  .cover {
    translate: 12px 8px;
  }
  .refused {
    outline: 3px dashed var(--bad);
  }
</style>
