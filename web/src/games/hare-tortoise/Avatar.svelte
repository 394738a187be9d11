<script lang="ts">
  import Animal from './art/Animal.svelte';
  import Picture from './art/Picture.svelte';

  const { seat, size }: { seat: number; size: number } = $props();
</script>

<Picture size="{size}px"><Animal {seat} /></Picture>
