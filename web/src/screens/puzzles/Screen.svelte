<!-- @component A game's puzzles, or one of them. -->
<script lang="ts" module>
  import { backend } from '../../backend/backend';
  import type { Puzzle } from '../../backend/types';
  import { gameInfo } from '../../common/catalogue';

  const fetched: Record<string, Puzzle[]> = {};
</script>

<script lang="ts">
  import { loadCoachMessages } from '../../coach/phrases';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { DIFFICULTIES, loadSolved } from './solved.svelte';
  import PuzzleBoard from './PuzzleBoard.svelte';

  const { parts }: { parts: string[] } = $props();
  const [game = '', id] = $derived(parts);

  async function open() {
    if (!gameInfo(game)) return undefined;
    const [all] = await Promise.all([
      fetched[game] ?? backend.study.puzzles(game),
      loadCoachMessages(game),
      loadSolved(),
    ]);
    fetched[game] = all;
    const puzzles = DIFFICULTIES.flatMap((level) => all.filter(({ difficulty }) => difficulty === level));
    const puzzle = puzzles.find((each) => each.id === id);
    return id && !puzzle ? undefined : { puzzles, puzzle };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ puzzles, puzzle })}
    {#if puzzle}<PuzzleBoard {game} {puzzles} {puzzle} />{:else}<PuzzleList {game} {puzzles} />{/if}
  {/snippet}
</WhenLoaded>
