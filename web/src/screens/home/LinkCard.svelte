<!-- @component A card of the home page with a heading and a list of links. -->
<script lang="ts" generics="Item">
  import { addressOf } from '$kit/address';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    items: Item[];
    pathOf: (item: Item) => string;
    /** The content of an item's link. */
    row: Snippet<[Item]>;
    /** What comes after the list. */
    children?: Snippet;
  }

  const { title, items, pathOf, row, children }: Props = $props();
</script>

{#if items.length}
  <section class="hp-card" aria-label={title}>
    <h2>{title}</h2>
    <ul class="hp-list hp-columns">
      {#each items as item (pathOf(item))}
        <li><a class="hp-row" href={addressOf(pathOf(item))}>{@render row(item)}</a></li>
      {/each}
    </ul>
    {@render children?.()}
  </section>
{/if}

<style>
  section {
    padding: 12px 8px 8px;
  }
  h2 {
    margin: 0 8px 4px;
    font-size: 1.25rem;
  }
  ul {
    gap: 0 20px;
  }
  a {
    flex-wrap: wrap;
    gap: 10px;
    min-height: var(--touch);
    padding: 6px 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
</style>
