<!-- @component A game's puzzles, or one of them. -->
<script lang="ts" module>
  import { study, type Puzzle } from '../../practice/calls';

  const fetched: Record<string, Puzzle[]> = {};
</script>

<script lang="ts">
  import { session } from '../../app/session.svelte';
  import { loadCoachSentences } from '../../coach/phrases';
  import Opening from '../../practice/Opening.svelte';
  import Shelf from './Shelf.svelte';
  import { DIFFICULTIES } from './solved.svelte';
  import Solving from './Solving.svelte';

  const { parts }: { parts: string[] } = $props();
  const [game = '', id] = $derived(parts);

  async function open() {
    if (!session.game(game)) return undefined;
    const [all] = await Promise.all([fetched[game] ?? study.puzzles(game), loadCoachSentences(game)]);
    fetched[game] = all;
    const puzzles = DIFFICULTIES.flatMap((level) => all.filter(({ difficulty }) => difficulty === level));
    const puzzle = puzzles.find((each) => each.id === id);
    return id && !puzzle ? undefined : { puzzles, puzzle };
  }
</script>

<Opening needs={open()}>
  {#snippet children({ puzzles, puzzle })}
    {#if puzzle}<Solving {game} {puzzles} {puzzle} />{:else}<Shelf {game} {puzzles} />{/if}
  {/snippet}
</Opening>
