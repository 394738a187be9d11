<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="hp-card hp-stack" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  h2 {
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
</style>
