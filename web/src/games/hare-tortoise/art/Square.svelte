<!-- @component A square of the board. Each kind has its own outline, colour and figure. -->
<script lang="ts" module>
  const ROSETTE = `M0-45${Array.from({ length: 12 }, (_, index) => {
    const angle = (Math.PI * (index + 1)) / 6;
    return `A14 14 0 0 1 ${(45 * Math.sin(angle)).toFixed(1)} ${(-45 * Math.cos(angle)).toFixed(1)}`;
  }).join('')}Z`;
</script>

<script lang="ts">
  import { nth } from '$kit/i18n.svelte';
  import type { SquareInfo } from '../types';
  import Carrot from './Carrot.svelte';
  import Hare from './Hare.svelte';
  import Lettuce from './Lettuce.svelte';
  import { colours, outline } from './palette';
  import Tortoise from './Tortoise.svelte';

  const { square }: { square: SquareInfo } = $props();

  const rank = $derived(square.stone ?? square.pays[0] ?? 0);
  const suffix = $derived(nth(rank).replace(String(rank), ''));
</script>

{#snippet ordinal()}
  <text y="17" font-size="56">{rank}<tspan font-size="26">{suffix}</tspan></text>
{/snippet}

<g {...outline} stroke-width="3.5">
  {#if square.kind === 'hare'}
    <rect fill="#a98fe0" x="-45" y="-45" width="90" height="90" rx="24" />
    <g transform="scale(.8) translate(0 2)"><Hare /></g>
  {:else if square.kind === 'carrot'}
    <circle fill="#ffdfb8" r="47" />
    <g transform="scale(.74)"><Carrot /></g>
  {:else if square.kind === 'lettuce'}
    <path fill="#237a4b" d="M-47-47H2C30-47 47-28 47-2V47H-2C-30 47-47 28-47 2Z" />
    <g transform="scale(.84)"><Lettuce /></g>
  {:else if square.kind === 'tortoise'}
    <path fill="#6fc7d8" d="M-26-45H26L51 0 26 45H-26L-51 0Z" />
    <g transform="scale(.76) translate(-3 0)"><Tortoise /></g>
  {:else if square.kind === 'number'}
    <path fill={colours.gold} d={ROSETTE} />
    <circle fill="#fff2b8" stroke="none" r="36" />
    {#if square.pays.length > 1}
      <text y="2" font-size="44">{rank}<tspan font-size="22">{suffix}</tspan></text>
      <text y="29" font-size="28">{square.pays.slice(1).join('·')}</text>
    {:else}
      {@render ordinal()}
    {/if}
  {:else if square.kind === 'start'}
    <circle fill={colours.wood} r="50" />
    <circle fill="#f0cf96" stroke="none" r="42" />
    <path fill={colours.berry} d="M-26-11H2V-26L31 0 2 26V11H-26Z" />
  {:else if square.stone}
    <path fill="#e4e1dc" d="M-47 6C-50-28-26-45 2-45S50-24 48 8 24 45-2 45-45 32-47 6Z" />
    {@render ordinal()}
  {:else}
    <path fill={colours.cream} d="M-36-4V46H36V-4Z" />
    <path fill={colours.berry} d="M-50 2C-50-34-22-50 0-50S50-34 50 2Q0 12-50 2Z" />
    <path fill={colours.wood} d="M-13 46V30C-13 13 13 13 13 30V46Z" />
    <path stroke={colours.cream} stroke-width="13" d="M-27-13v.1M-4-31v.1M25-17v.1" />
  {/if}
</g>

<style>
  text {
    fill: #43291b;
    stroke: none;
    font-family: var(--font-display);
    text-anchor: middle;
  }
</style>
