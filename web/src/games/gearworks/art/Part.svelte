<script lang="ts">
  import './art.css';
  import Piece from './Piece.svelte';

  const { part }: { part: string } = $props();
</script>

<svg class="gw-art" viewBox="-16 -16 32 32" aria-hidden="true"><Piece {part} /></svg>
