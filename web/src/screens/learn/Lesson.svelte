<!-- @component The tutorial's board, with the note for its current step. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { gameName } from '../../common/names';
  import { playNow } from '../../common/new-table';
  import Note from '../../practice/Note.svelte';
  import PracticeScreen from '../../practice/PracticeScreen.svelte';
  import { majorTexts } from '../../table/log';
  import type { Tutorial } from './tutorial.svelte';

  const { tutorial, onrestart }: { tutorial: Tutorial; onrestart: () => void } = $props();
  const { session, lesson, step, formality, play, refuse } = $derived(tutorial);
  const { shown, playback, game, seats } = $derived(session);
  const id = $derived(shown.game);

  const isWatching = $derived(!shown.is_over && shown.turn !== shown.seat);
  const due = $derived(formality ?? step?.move);
  const key = $derived(`${id}.lesson.${step?.key ?? 'end'}`);
  const prompt = $derived(isWatching || !step ? undefined : t(due ? 'learn.follow' : 'learn.read_on'));
  const count = $derived(lesson.beats.length);
</script>

<PracticeScreen
  {session}
  title={gameName(id)}
  status={t('learn.progress', { number: Math.min(tutorial.index + 1, count), count })}
  back="./"
  overrides={{ play, setOrder: refuse, warnings: false, prompt, suggested: due ? [{ move: due }] : [] }}
>
  {#snippet tools()}
    <Button kind="quiet" icon="first" label={t('learn.restart')} disabled={!tutorial.index} onclick={onrestart} />
  {/snippet}
  {#snippet note()}
    <div class="lesson" data-step={isWatching ? undefined : (due ?? (step ? 'read' : 'over'))}>
      {#if isWatching}
        <Note
          heading={t('page.turn.other', { name: t('learn.rival') })}
          text={majorTexts(playback.shown.events, id, game, seats).join(' ')}
        />
      {:else if formality}
        <Note heading={t('learn.well_done')} text={t(`${id}.lesson.finish.${formality}`)} tone="good" />
      {:else}
        <Note heading={t(`${key}.title`)} text={t(key)} tone={step ? undefined : 'good'}>
          {#if !step}
            <Button kind="primary" onclick={() => playNow(id)}>{t('learn.play')}</Button>
            <Button href="rules/{id}">{t('page.study.rules')}</Button>
          {:else if !step.move}
            <Button kind="primary" onclick={tutorial.readOn}>{t('learn.next')}</Button>
          {/if}
        </Note>
      {/if}
    </div>
  {/snippet}
</PracticeScreen>

<style>
  .lesson {
    --note-height: 7.6rem;
  }
</style>
