<!-- @component A seat's token: its mark on its colour. It is decoration, so put the player's name beside it. -->
<script lang="ts">
  import { lookOf } from './players';

  const { seat, size = 24 }: { seat: number; size?: number | string } = $props();
  const look = $derived(lookOf(seat));
</script>

<svg viewBox="-4 -4 32 32" width={size} height={size} aria-hidden="true">
  <circle cx="12" cy="12" r="15" style:fill={look.colour} stroke="#0004" stroke-width="1.5" />
  <path d={look.mark} style:fill={look.ink} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
