<!-- @component A puzzle from the player's own game. Unlike a mined one, it may have several answers. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import { backend } from '../../backend/backend';
  import type { Explanation } from '../../backend/types';
  import { phraseText, stepsText } from '../../coach/phrases';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import type { Seat } from '../../games/contract';
  import type { PracticeSession } from '../../practice/practice-table';
  import { listPath, puzzlePath } from './addresses';
  import PuzzleBoard, { type Judgement } from './PuzzleBoard.svelte';
  import type { Slip } from './slips';
  import { markSolved, nextUnsolved } from './solved';

  const { slips, slip, solved }: { slips: Slip[]; slip: Slip; solved: Set<string> } = $props();

  let playedText = '';

  const next = $derived(nextUnsolved(slips, solved, slip));
  const date = $derived(new Date(slip.savedAt).toLocaleDateString(settings.language, { dateStyle: 'medium' }));

  async function judge(move: string): Promise<Judgement> {
    if (move === slip.best) return 'solves';
    if (move === slip.played) return { refusal: t('puzzles.own.same'), isMiss: true };
    const { outcome } = await backend.study.judgeAttempt(slip.record, move, { move: slip.played, best: slip.best });
    return outcome === 'found' ? 'solves' : { refusal: t(`puzzles.own.${outcome}`), isMiss: true };
  }

  function task({ game, shown, scene }: PracticeSession): string {
    const details = shown.move_details[slip.played];
    if (details) playedText = game.moveText(details, scene);
    return t('puzzles.own.task', { move: playedText });
  }

  function explanation(best: Explanation, seats: Seat[], move: string): string {
    const other = move === slip.best ? [] : [t('puzzles.own.as_good', { move: stepsText(best.steps, seats) })];
    const reasons = best.reasons.map((each) => phraseText(each, seats));
    return [...other, ...reasons, t('puzzles.own.instead', { move: playedText })].join(' ');
  }
</script>

<WhenLoaded loading={backend.study.explain(slip.record, slip.best, slip.played)}>
  {#snippet children(best)}
    <PuzzleBoard
      puzzle={{ ...slip, move: slip.best, steps: best.steps }}
      title={t('puzzles.own.title')}
      status={() => t('puzzles.own.reviewed', { date })}
      {task}
      {judge}
      explanation={(seats, move) => explanation(best, seats, move)}
      onsolved={() => markSolved(slip.id)}
      back={listPath(slip.game)}
      next={next && puzzlePath(slip.game, next.id)}
    />
  {/snippet}
</WhenLoaded>
