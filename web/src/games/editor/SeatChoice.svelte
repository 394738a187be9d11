<!-- @component Chooses one of a game's players. -->
<script lang="ts">
  import Choice from '$kit/Choice.svelte';
  import type { Seat } from '../contract';

  interface Props {
    legend: string;
    seats: Seat[];
    value: number;
    onchange: (seat: number) => void;
  }

  const { seats, ...rest }: Props = $props();
</script>

{#if seats.length > 1}<Choice values={[...seats.keys()]} text={(seat) => seats[seat]?.name ?? ''} {...rest} />{/if}
