<!-- @component A whole screen for a `Line`. Without `play`, its board only shows. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import { showFigures } from '$kit/players';
  import { reducedMotion, settings } from '$kit/settings.svelte';
  import { backend } from '../backend/backend';
  import { errorOf, failureText } from '../common/failures';
  import type { Scene, Suggestion } from '../games/contract';
  import { DoubleClickGuard, switchesOf } from '../table/board';
  import type { Line } from './line.svelte';
  import { keepTrying } from './retries';
  import StudyLayout, { type Layout } from './StudyLayout.svelte';

  interface Props extends Layout {
    line: Line;
    suggested: Suggestion[];
    play?: (move: string) => Promise<boolean>;
    /** One seat's view of the shown step, in place of that with all cards open. */
    view?: Scene['view'];
  }

  const { line, suggested, play, view, ...layout }: Props = $props();
  const { id, game, step, details, opened } = $derived(line);
  const scene = $derived(view ? { ...line.scene, view } : line.scene);
  const doubleClicks = new DoubleClickGuard();
  let isSending = $state(false);
  const canAct = $derived(Boolean(play && details) && !step.is_over && !isSending);

  async function send(move: string): Promise<boolean> {
    if (!play || !canAct) return false;
    doubleClicks.noteMove();
    isSending = true;
    return play(move).finally(() => (isSending = false));
  }

  async function whyNot(move: string): Promise<string> {
    return (await errorOf(backend.study.line(line.record, { move }))) || t('page.replay.still');
  }

  $effect.pre(() => showFigures(line.players));

  $effect(() => {
    if (step.is_over || step.turn !== step.seat) return;
    // The delay spares the server a call for each step that is only passed through.
    return keepTrying(
      () => line.fetchDetails(),
      120,
      (failure, isFirst) => isFirst && toast(failureText(failure)),
    );
  });
</script>

<svelte:window onclickcapture={doubleClicks.dropSecondClick} />

<StudyLayout
  {...layout}
  isPlayable={!!play}
  {id}
  {game}
  {scene}
  options={opened.options}
  events={step.events}
  seq={line.index}
>
  {#snippet board(openReference)}
    {#key line}
      <game.Board
        {scene}
        events={line.events}
        pace={reducedMotion() ? 0 : line.pace}
        mode={play && step.seat !== null ? 'play' : 'replay'}
        isStepped
        legalMoves={Object.keys(details ?? {})}
        details={details ?? {}}
        {canAct}
        play={send}
        {whyNot}
        order={null}
        setOrder={() => undefined}
        confirm={settings.confirm}
        warnings={false}
        switches={switchesOf(game)}
        handHidden={false}
        {suggested}
        {openReference}
      />
    {/key}
  {/snippet}
</StudyLayout>
