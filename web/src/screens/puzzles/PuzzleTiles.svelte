<!-- @component Links to puzzles by their numbers, with the solved ones ticked. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import { t } from '$kit/i18n.svelte';

  const { tiles }: { tiles: { number: number; path: string; done: boolean }[] } = $props();
</script>

<ul class="hp-list">
  {#each tiles as { number, path, done } (path)}
    <li class={{ done }}>
      <a href={addressOf(path)} aria-label={t(done ? 'puzzles.number.solved' : 'puzzles.number', { number })}>
        {number}{done ? '✓' : ''}
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.1rem, 1fr));
    gap: 6px;
  }

  a {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    border-radius: var(--radius);
    background: var(--surface-2);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  .done a {
    background: var(--felt);
    color: var(--on-felt);
  }
</style>
