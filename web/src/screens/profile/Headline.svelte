<!-- @component A card's one large figure, with the words that go beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { figure, children }: { figure: string | number; children: Snippet } = $props();
</script>

<div class="hp-row">
  <strong data-figure>{figure}</strong>
  <div class="hp-grow">{@render children()}</div>
</div>

<style>
  .hp-row {
    flex-wrap: wrap;
    gap: 2px 14px;
  }
  strong {
    font: 2.75rem/1 var(--font-display);
  }
  .hp-grow {
    flex-basis: 9rem;
    font-size: 0.95rem;
    line-height: 1.35;
  }
</style>
