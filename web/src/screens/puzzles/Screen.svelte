<!--
  @component A game's puzzles, or one of them. After `puzzles/GAME` comes nothing, `theme/THEME`, `daily`, or a puzzle's
  `ID` or `ID/THEME`.
-->
<script lang="ts" module>
  import { backend } from '../../backend/backend';
  import type { Puzzle } from '../../backend/types';
  import { gameInfo } from '../../common/catalogue';

  const fetched: Record<string, Puzzle[]> = {};
</script>

<script lang="ts">
  import { loadCoachMessages } from '../../coach/phrases';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { puzzleOfTheDay } from './daily';
  import MinedPuzzle from './MinedPuzzle.svelte';
  import OwnPuzzle from './OwnPuzzle.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { loadSlips } from './slips';
  import { DIFFICULTIES, loadSolved } from './solved';
  import { loadStreak, today } from './streak';

  const { parts }: { parts: string[] } = $props();
  const [game = '', id, wantedTheme] = $derived(parts);

  async function open() {
    if (!gameInfo(game)) return undefined;
    const [all, solved, slips, streak] = await Promise.all([
      fetched[game] ?? backend.study.puzzles(game),
      loadSolved(),
      loadSlips(game),
      loadStreak(),
      loadCoachMessages(game),
    ]);
    fetched[game] = all;
    const puzzles = DIFFICULTIES.flatMap((level) => all.filter(({ difficulty }) => difficulty === level));
    const theme = all.find((each) => each.theme === wantedTheme)?.theme ?? '';
    const day = today();
    return { puzzles, solved, slips, streak, theme, day, daily: puzzleOfTheDay(all, day) };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ puzzles, solved, slips, streak, theme, day, daily })}
    {const puzzle = $derived(id === 'daily' ? daily : puzzles.find((each) => each.id === id))}
    {const slip = $derived(slips.find((each) => each.id === id))}
    {#if puzzle}
      <MinedPuzzle {game} {puzzles} {puzzle} {solved} {streak} {theme} day={puzzle === daily ? day : undefined} />
    {:else if slip}
      <OwnPuzzle {slips} {slip} {solved} />
    {:else}
      <PuzzleList {game} {puzzles} {solved} {slips} {streak} {theme} isGone={!!id && id !== 'theme'} />
    {/if}
  {/snippet}
</WhenLoaded>
