<!-- @component A game's puzzles: today's, those from the player's own games, and all that ship. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import type { Puzzle } from '../../backend/types';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { listPath, puzzlePath } from './addresses';
  import DailyPuzzles from './DailyPuzzles.svelte';
  import PuzzleTiles from './PuzzleTiles.svelte';
  import type { Slip } from './slips';
  import { DIFFICULTIES, nextUnsolved } from './solved';
  import type { Streak } from './streak';

  interface Props {
    game: string;
    puzzles: Puzzle[];
    solved: Set<string>;
    slips: Slip[];
    streak: Streak;
    theme: string;
    /** Whether the address names a puzzle that there isn't. */
    isGone: boolean;
  }

  const { game, puzzles, solved, slips, streak, isGone, ...address }: Props = $props();

  let theme = $derived(address.theme);

  const themes = $derived([...new Set(puzzles.map((puzzle) => puzzle.theme))]);
  const listed = $derived(puzzles.filter((puzzle) => !theme || puzzle.theme === theme));
  const next = $derived(nextUnsolved(listed, solved));
  const count = $derived(listed.filter(({ id }) => solved.has(id)).length);

  function choose(chosen: string): void {
    theme = chosen;
    router.replace(listPath(game, theme));
  }

  function tileOf(id: string, index: number, within?: string) {
    return { number: index + 1, path: puzzlePath(game, id, within), done: solved.has(id) };
  }
</script>

<Page title={t('puzzles.title', { game: gameName(game) })} lead={t('puzzles.lead')} {game}>
  {#if isGone}<p class="hp-card" role="status">{t('puzzles.gone')}</p>{/if}
  <div class="hp-columns">
    <DailyPuzzles games={[game]} {streak} />
    <section class="hp-card hp-stack">
      <h2>{t('puzzles.own')}</h2>
      {#if slips.length}
        <PuzzleTiles tiles={slips.map(({ id }, index) => tileOf(id, index))} />
      {:else}
        <p class="hp-hint">{t('puzzles.own.none')}</p>
      {/if}
    </section>
  </div>
  <section class="hp-card hp-stack">
    <label class="hp-stack">
      <strong>{t('puzzles.solved_count', { solved: count, all: listed.length })}</strong>
      <progress value={count} max={listed.length}></progress>
    </label>
    <div class="hp-buttons">
      <select class="hp-field" aria-label={t('puzzles.theme')} bind:value={() => theme, choose}>
        <option value="">{t('puzzles.every_theme')}</option>
        {#each themes as name (name)}<option value={name}>{t(`${game}.theme.${name}`)}</option>{/each}
      </select>
      {#if next}<Button kind="primary" wide href={puzzlePath(game, next.id, theme)}>{t('puzzles.next')}</Button>{/if}
    </div>
    {#each DIFFICULTIES as level (level)}
      {const ofLevel = $derived(listed.filter(({ difficulty }) => difficulty === level))}
      {#if ofLevel.length}
        <h2>{t(`puzzles.${level}`)}</h2>
        <PuzzleTiles tiles={ofLevel.map((puzzle) => tileOf(puzzle.id, puzzles.indexOf(puzzle), theme))} />
      {/if}
    {/each}
  </section>
</Page>

<style>
  .hp-columns > :global(section) {
    align-content: start;
    align-self: stretch;
  }
</style>
