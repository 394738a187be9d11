<!-- @component One of the puzzles that ship. Next stays within `theme`, if one is chosen. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Puzzle } from '../../backend/types';
  import { phraseText } from '../../coach/phrases';
  import type { Seat } from '../../games/contract';
  import { listPath, puzzlePath } from './addresses';
  import PuzzleBoard, { type Judgement } from './PuzzleBoard.svelte';
  import { markSolved, nextUnsolved } from './solved';
  import { loadStreak, markDay, type Streak } from './streak';

  interface Props {
    game: string;
    puzzles: Puzzle[];
    puzzle: Puzzle;
    solved: Set<string>;
    streak: Streak;
    theme: string;
    /** The day whose puzzle this is, if it is today's. */
    day: string | undefined;
  }

  const { game, puzzles, puzzle, solved, streak, theme, day }: Props = $props();

  let days = $state(0);

  const listed = $derived(puzzles.filter((each) => !theme || each.theme === theme));
  const next = $derived(nextUnsolved(listed, solved, puzzle));
  const themeName = $derived(t(`${game}.theme.${puzzle.theme}`));

  function judge(move: string): Judgement {
    if (move === puzzle.move) return 'solves';
    const isBarred = puzzle.barred.includes(move.split(' ')[0] ?? '');
    return { refusal: t(isBarred ? 'puzzles.barred' : 'puzzles.missed'), isMiss: !isBarred };
  }

  function explanation(seats: Seat[]): string {
    const said = [...puzzle.reasons, ...(puzzle.proof ? [puzzle.proof] : [])].map((each) => phraseText(each, seats));
    return [...said, t('puzzles.chances', { best: puzzle.chance, next: puzzle.next_chance })].join(' ');
  }

  async function onsolved(): Promise<void> {
    await Promise.all([markSolved(puzzle.id), day && markDay(day, game, 'solved')]);
    const now = await loadStreak();
    if (day && !now.shownToday.includes(game)) days = now.days;
  }
</script>

<PuzzleBoard
  {puzzle}
  title={day ? t('page.daily') : t('puzzles.number', { number: puzzles.indexOf(puzzle) + 1 })}
  status={(wasTried) => [t(`puzzles.${puzzle.difficulty}`), ...(wasTried || theme ? [themeName] : [])].join(' · ')}
  task={() => t(day && streak.shownToday.includes(game) ? 'puzzles.task.shown' : 'puzzles.task.hint')}
  clue={t('puzzles.clue', { theme: themeName })}
  {judge}
  {explanation}
  reward={days ? t('page.daily.streak', { count: days }) : undefined}
  {onsolved}
  onshown={() => day && markDay(day, game, 'shown')}
  back={listPath(game, theme)}
  next={next && puzzlePath(game, next.id, theme)}
/>
