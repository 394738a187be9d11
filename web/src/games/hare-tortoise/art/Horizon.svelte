<!-- @component Sky and hills, from the top of the picture down to the meadow at `height`. -->
<script lang="ts">
  import Plant, { type PlantKind } from './Plant.svelte';

  const { width, height }: { width: number; height: number } = $props();

  // Across and down are shares of the width and height.
  const CLOUDS = [
    [0.1, 0.3, 1],
    [0.43, 0.22, 0.75],
    [0.66, 0.36, 0.9],
  ] as const;
  const STARS = [0.03, 0.19, 0.27, 0.34, 0.52, 0.58, 0.74, 0.92, 0.97];
  const TREES: [PlantKind, number, number][] = [
    ['fir', 0.03, 0.6],
    ['oak', 0.085, 0.72],
    ['fir', 0.33, 0.4],
    ['bush', 0.37, 0.3],
    ['oak', 0.6, 0.5],
    ['fir', 0.93, 0.5],
    ['fir', 0.97, 0.68],
  ];
  const unit = $derived(Math.min(height / 100, width / 420));
</script>

<rect {width} {height} fill="var(--ht-sky)" />
{#each STARS as across, index (across)}
  <circle cx={across * width} cy={height * (0.1 + ((index * 0.37) % 1) * 0.32)} r={unit * 1.3} fill="var(--ht-stars)" />
{/each}
<circle cx={width * 0.84} cy={height * 0.42} r={unit * 31} fill="var(--ht-sun)" opacity=".25" />
<circle cx={width * 0.84} cy={height * 0.42} r={unit * 22} fill="var(--ht-sun)" />
{#each CLOUDS as [across, down, scale] (across)}
  <path
    transform="translate({across * width} {down * height}) scale({scale * unit})"
    fill="var(--ht-cloud)"
    d="M-30 8C-42 8-40-7-28-6-26-20-6-22-1-11 6-19 22-15 22-5 36-8 38 8 26 8Z"
  />
{/each}
<g transform="scale({width / 100} {height / 100})">
  <path fill="var(--ht-far-hill)" d="M0 60Q12 36 28 58T58 56 82 60 100 50V100H0Z" />
  <path fill="var(--ht-near-hill)" d="M0 74Q18 62 38 76T74 72 100 74V100H0Z" />
  <path fill="var(--ht-meadow)" d="M0 92Q25 82 50 90T100 88V102H0Z" />
</g>
{#each TREES as [kind, across, scale] (across)}
  <g transform="translate({across * width} {height * 0.93}) scale({scale * unit})"><Plant {kind} /></g>
{/each}
