<!-- @component A device or a guest in a list, with its button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, hint, children }: { title: string; hint: string; children: Snippet } = $props();
</script>

<li class="hp-row">
  <div class="hp-grow">
    <p><strong>{title}</strong></p>
    <p class="hp-hint">{hint}</p>
  </div>
  {@render children()}
</li>

<style>
  li {
    flex-wrap: wrap;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }
  .hp-grow {
    flex-basis: 9rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
