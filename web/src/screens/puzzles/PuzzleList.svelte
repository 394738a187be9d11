<!-- @component All of a game's puzzles, with the solved ones ticked. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Puzzle } from '../../backend/types';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { DIFFICULTIES, nextUnsolved, solved } from './solved.svelte';

  const { game, puzzles }: { game: string; puzzles: Puzzle[] } = $props();

  let theme = $state('');

  const themes = $derived([...new Set(puzzles.map((puzzle) => puzzle.theme))]);
  const listed = $derived(puzzles.filter((puzzle) => !theme || puzzle.theme === theme));
  const next = $derived(nextUnsolved(listed));
  const count = $derived(puzzles.filter(({ id }) => solved.has(id)).length);
</script>

<Page title={t('puzzles.title', { game: gameName(game) })} lead={t('puzzles.lead')} {game}>
  <section class="hp-card hp-stack">
    <label class="hp-stack">
      <strong>{t('puzzles.solved_count', { solved: count, all: puzzles.length })}</strong>
      <progress value={count} max={puzzles.length}></progress>
    </label>
    <div class="hp-buttons">
      <select class="hp-field" aria-label={t('puzzles.theme')} bind:value={theme}>
        <option value="">{t('puzzles.every_theme')}</option>
        {#each themes as name (name)}<option value={name}>{t(`${game}.theme.${name}`)}</option>{/each}
      </select>
      {#if next}<Button kind="primary" wide href="puzzles/{game}/{next.id}">{t('puzzles.next')}</Button>{/if}
    </div>
    {#each DIFFICULTIES.filter((level) => listed.some(({ difficulty }) => difficulty === level)) as level (level)}
      <h2>{t(`puzzles.${level}`)}</h2>
      <ul class="hp-list">
        {#each listed.filter(({ difficulty }) => difficulty === level) as puzzle (puzzle.id)}
          {const number = $derived(puzzles.indexOf(puzzle) + 1)}
          {const done = $derived(solved.has(puzzle.id))}
          <li class={{ done }}>
            <a
              href={addressOf(`puzzles/${game}/${puzzle.id}`)}
              aria-label={t(done ? 'puzzles.number.solved' : 'puzzles.number', { number })}
            >
              {number}{done ? '✓' : ''}
            </a>
          </li>
        {/each}
      </ul>
    {/each}
  </section>
</Page>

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
