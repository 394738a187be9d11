<!-- @component The grid of cards. It is one stop for the Tab key, and the arrow keys move within it. -->
<script lang="ts">
  import { lookOf } from '$kit/players';
  import { thisRound } from '../history';
  import { columnsOf, isRow, rowsOf, seatOf } from '../pieces';
  import type { GearworksScene } from '../shapes';
  import type { Turn } from '../turn/turn.svelte';
  import { lineText, roundText, say } from '../text';
  import Cell from './Cell.svelte';
  import LineHead from './LineHead.svelte';

  const { scene, turn, onsupply }: { scene: GearworksScene; turn: Turn; onsupply: () => void } = $props();

  const STEPS: Partial<Record<string, [number, number]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const columns = $derived(columnsOf(scene));
  const rows = $derived(rowsOf(scene));
  const round = $derived(thisRound(scene.log));
  const fits = $derived(turn.fits(turn.card));
  let grid: HTMLElement;
  /** A cell, a line's head, or '' for the corner. */
  let stop = $state('A1');

  const tabindex = (spot: string): number => (spot === stop ? 0 : -1);

  function focus(spot: string): void {
    grid.querySelector<HTMLElement>(`[data-spot="${spot}"] button`)?.focus();
  }

  /** Focuses the best cell for the chosen card. */
  export function focusFit(): void {
    const cells = rows.flatMap((row) => columns.map((column) => column + row)).filter((cell) => fits[cell]);
    const plain = cells.filter((cell) => !fits[cell]?.cost && !fits[cell]?.ability);
    const best = plain.find((cell) => fits[cell]?.clicks) ?? plain[0] ?? cells[0];
    if (best) focus(best);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (lines: string[], by: number): string => {
      const index = lines.findIndex((line) => stop.includes(line));
      return lines[Math.min(index + by, lines.length - 1)] ?? '';
    };
    focus(next(columns, step[0]) + next(rows, step[1]));
  }
</script>

<div class="case">
  <span class="screws"></span>
  <div
    class="grid"
    style:--columns={columns.length}
    role="grid"
    tabindex="-1"
    aria-label={say('grid')}
    bind:this={grid}
    {onkeydown}
  >
    {#each ['', ...rows] as row, y (row)}
      <div class="row" role="row">
        {#each ['', ...columns] as column, x (column)}
          {const spot = $derived(column + row)}
          <div
            data-spot={spot}
            style:grid-area="{y + 1} / {x + 1}"
            role={row && column ? 'gridcell' : row ? 'rowheader' : 'columnheader'}
            onfocusin={() => (stop = spot)}
          >
            {#if row && column}
              <Cell
                {scene}
                cell={spot}
                {round}
                fit={fits[spot]}
                mark={turn.markOfCell(spot)}
                preview={turn.offer?.preview}
                tabindex={tabindex(spot)}
                onclick={() => turn.chooseCell(spot)}
              />
            {:else if spot}
              <LineHead
                {scene}
                line={spot}
                tabindex={tabindex(spot)}
                onclick={() => turn.tell(lineText(scene, spot))}
              />
            {:else}
              <button class="supply" data-supply tabindex={tabindex(spot)} onclick={onsupply}>
                <span class="sr-only">{roundText(scene)}. {say('supply')}</span><span class="face" aria-hidden="true">
                  <small>{say('round.short')}</small>{scene.view.round}/{scene.reference.rounds}
                </span>
              </button>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <div class="grid rods" style:--columns={columns.length}>
    {#each scene.guide.lines as line (line)}
      {const holder = $derived(scene.view.control[line])}
      <span
        class={isRow(line) ? 'across' : 'down'}
        style:grid-area={isRow(line)
          ? `${rows.indexOf(line) + 2} / 2 / auto / -1`
          : `2 / ${columns.indexOf(line) + 2} / -1`}
        style:--holder={holder === undefined ? undefined : lookOf(seatOf(holder)).colour}
      ></span>
    {/each}
  </div>
</div>

<style>
  .case {
    position: relative;
    height: 100%;
    container: grid / size;
    border-radius: 12px;
    background:
      repeating-linear-gradient(91deg, #0000 0 11px, #00000012 12px 13px, #0000 15px 29px, #ffffff08 30px 33px),
      radial-gradient(120% 100% at 40% 20%, #6f4423, #40240f);
    box-shadow:
      inset 0 0 0 1px #2a170a,
      inset 0 0 0 2.5px #d9a84e,
      inset 0 0 0 3.5px #2a170a,
      var(--shadow);
    isolation: isolate;
  }
  .grid {
    --token: clamp(42px, min(11cqw, 15cqh), 130px);
    --mark: calc(var(--token) * 0.24 + 7px);
    --seam: max(2px, 1cqmin - 1px);
    position: absolute;
    inset: clamp(3px, 4cqh - 7px, 14px) clamp(4px, 3cqw - 6px, 18px) clamp(4px, 4cqh - 6px, 18px)
      clamp(3px, 2cqw - 4px, 12px);
    display: grid;
    grid-template:
      calc(var(--token) * 1.05 + var(--letter, 0px)) repeat(4, minmax(0, 1fr)) / calc(var(--token) * 1.42)
      repeat(var(--columns), minmax(0, 1fr));
    outline: 0;
  }
  @container grid (min-width: 480px) and (min-height: 340px) {
    .screws {
      --screw: radial-gradient(circle, #fbe7a8 1px, #c8952f 4px, #2a170a 5px, #0000 6px);
      position: absolute;
      inset: 5px;
      background:
        var(--screw) 0 0 / 12px 12px,
        var(--screw) 100% 0 / 12px 12px,
        var(--screw) 0 100% / 12px 12px,
        var(--screw) 100% 100% / 12px 12px;
      background-repeat: no-repeat;
    }
  }
  .row {
    display: contents;
  }
  .rods {
    z-index: -1;
  }
  .rods span {
    border-radius: 2px;
    background: linear-gradient(#fff1, #fff1) var(--holder, #b98d4433);
  }
  .across {
    align-self: center;
    height: calc(var(--seam) + 2px);
    margin-left: -6px;
  }
  .down {
    justify-self: center;
    width: calc(var(--seam) + 2px);
    margin-top: -6px;
  }
  .supply {
    display: grid;
    width: 100%;
    height: 100%;
    padding: calc(var(--seam) + 2px);
    border: 0;
    background: none;
    outline-color: #fff;
    outline-offset: -2px;
  }
  .face {
    display: grid;
    place-content: center;
    border-radius: 7px;
    background: var(--brass);
    box-shadow:
      inset 0 0 0 1px #fff6,
      0 1px 2px #000;
    color: #33200f;
    font: max(var(--token) * 0.38, 0.7rem) / 1 var(--font-display);
  }
  small {
    font-size: 0.66em;
  }
  @container board (width < 19rem) or (height < 15rem) {
    .grid {
      --letter: 0.75rem;
    }
    small {
      display: none;
    }
  }
</style>
