<!-- @component Links to the same screen for each game. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import { t } from '$kit/i18n.svelte';
  import { catalogue } from '../../common/catalogue';
  import { gameName } from '../../common/names';

  const { screen, game }: { screen: string; game: string } = $props();
</script>

<nav class="hp-card" aria-label={t('ladder.games')}>
  {#each catalogue.games as { id } (id)}
    <a href={addressOf(`${screen}/${id}`)} aria-current={id === game ? 'page' : undefined}>{gameName(id)}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: -8px;
    padding: 4px;
    border-radius: 16px;
  }
  a {
    display: grid;
    flex: 1 1 7rem;
    place-items: center;
    min-height: var(--touch);
    padding: 2px 8px;
    border-radius: var(--radius);
    color: inherit;
    font: 1.1rem/1.15 var(--font-display);
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
  a[aria-current] {
    background: var(--felt);
    box-shadow: inset 0 0 0 1.5px var(--good);
    color: var(--on-felt);
  }
</style>
