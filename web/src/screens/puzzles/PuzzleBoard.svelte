<!-- @component One puzzle, on the real board. -->
<script lang="ts" module>
  /** What a move is: the answer, or else what to say. A miss brings the clue. */
  export type Judgement = 'solves' | { refusal: string; isMiss: boolean };
</script>

<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { sound } from '$kit/sound';
  import type { Puzzle } from '../../backend/types';
  import { stepsText } from '../../coach/phrases';
  import { failureText, refuse } from '../../common/failures';
  import type { BoardProps, Seat } from '../../games/contract';
  import { linkTo, sourceOf } from '../../practice/links';
  import Note from '../../practice/Note.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { openPractice, type PracticeSession } from '../../practice/practice-table';
  import PracticeScreen from '../../practice/PracticeScreen.svelte';

  interface Props {
    puzzle: Pick<Puzzle, 'record' | 'seat' | 'move' | 'steps'>;
    title: string;
    /** The line under the title, before and after the first try. */
    status: (wasTried: boolean) => string;
    task: (session: PracticeSession) => string;
    clue?: string;
    judge: (move: string) => Judgement | Promise<Judgement>;
    /** Why the answer is right. `move` is the one that solved the puzzle, or the answer that was shown. */
    explanation: (seats: Seat[], move: string) => string;
    /** Added to the heading, once it is solved. */
    reward?: string;
    onsolved: () => unknown;
    onshown?: () => unknown;
    /** The paths of the list, and of the next puzzle if one is left. */
    back: string;
    next: string | undefined;
  }

  const { puzzle, title, status, task, clue, judge, explanation, reward, onsolved, onshown, back, next }: Props =
    $props();

  let stage = $state<'asked' | 'missed' | 'shown' | 'solved'>('asked');
  let played = $state<string>();
  let isJudging = false;

  const isOver = $derived(stage === 'shown' || stage === 'solved');

  function open(): Promise<PracticeSession> {
    const name = (seat: number) => t(seat === puzzle.seat ? 'puzzles.me' : 'player', { number: seat + 1 });
    return openPractice(puzzle.record, { seat: puzzle.seat, name });
  }

  async function play(session: PracticeSession, move: string): Promise<boolean> {
    if (isJudging) return false;
    isJudging = true;
    const judgement = await Promise.resolve(judge(move)).catch((failure) => ({
      refusal: failureText(failure),
      isMiss: false,
    }));
    isJudging = false;
    if (judgement !== 'solves') {
      if (judgement.isMiss && stage === 'asked') stage = 'missed';
      return refuse(judgement.refusal);
    }
    if (!(await session.play(move))) return false;
    played = move;
    if (!isOver) {
      stage = 'solved';
      onsolved();
      sound('win');
    }
    return true;
  }

  function show(): void {
    stage = 'shown';
    onshown?.();
  }

  function overrides(session: PracticeSession): Partial<BoardProps> {
    if (played) return { mode: 'replay', canAct: false, play: async () => false };
    const suggested = stage === 'shown' ? [{ move: puzzle.move }] : [];
    return { play: (move) => play(session, move), warnings: false, suggested };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(session)}
    <PracticeScreen {session} {title} status={status(stage !== 'asked')} {back} overrides={overrides(session)}>
      {#snippet note()}
        <div class="puzzle">
          {#if isOver}
            <Note
              heading={stage === 'shown'
                ? stepsText(puzzle.steps, session.seats)
                : [t('puzzles.solved'), reward ?? []].flat().join(' ')}
              text={explanation(session.seats, (stage === 'solved' && played) || puzzle.move)}
              tone="good"
            >
              <Button kind="primary" href={next ?? back}>{t(next ? 'puzzles.onward' : 'puzzles.to_list')}</Button>
              <Button href={linkTo(`analysis/${session.table.game}`, sourceOf(puzzle.record))}>
                {t('page.study.analysis')}
              </Button>
            </Note>
          {:else}
            <Note heading={t('puzzles.task')} text={(stage === 'missed' && clue) || task(session)}>
              <Button onclick={show}>{t('puzzles.show')}</Button>
            </Note>
          {/if}
        </div>
      {/snippet}
    </PracticeScreen>
  {/snippet}
</WhenLoaded>

<style>
  /* Any taller, and Gearworks' cells are too small for a finger on a phone. */
  .puzzle {
    --note-height: 7.5rem;
  }
</style>
