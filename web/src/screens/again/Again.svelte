<!-- @component A practice table against bots, which begins at the step that the line shows. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import { showFigures } from '$kit/players';
  import { botText, levels } from '../../common/bots';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import type { Line } from '../../practice/line.svelte';
  import { linkTo, sourceOf } from '../../practice/links';
  import Note from '../../practice/Note.svelte';
  import { openPractice, type PracticeSession } from '../../practice/practice-table';
  import PracticeScreen from '../../practice/PracticeScreen.svelte';
  import HintSheet from '../../table/HintSheet.svelte';

  const USUAL_LEVEL = 3;

  const { line, seat }: { line: Line; seat: number } = $props();

  let bot = $state(levels()[USUAL_LEVEL] ?? levels().at(-1));
  let loading = $state.raw(open());
  let showsHints = $state(false);

  function open(): Promise<PracticeSession> {
    const name = (index: number) => line.seats[index]?.name ?? '';
    return openPractice(line.record, { seat, name, autoForced: true, reply: () => ({ bot }) });
  }

  const startOver = (): void => void (loading = open());

  $effect.pre(() => showFigures(line.players));
</script>

<WhenLoaded {loading}>
  {#snippet children(session)}
    {const { hints, playback, live, undo } = $derived(session)}
    {const place = $derived(session.isOver ? session.shown.places?.[seat] : undefined)}
    {const showHints = async () => (showsHints = await hints.ask())}
    {#snippet result()}
      <Note heading={t('again.over', { place: nth(place ?? 0) })} tone={place === 1 ? 'good' : undefined}>
        <Button kind="primary" onclick={startOver}>{t('again.restart')}</Button>
        <Button href={linkTo('review', sourceOf(line.recordOf(live.api.moves)))}>{t('page.review')}</Button>
      </Note>
    {/snippet}
    <PracticeScreen
      {session}
      title={t('again.title', { name: line.seats[seat]?.name })}
      note={place ? result : undefined}
      keys={[
        { key: 'u', label: 'page.undo', run: undo },
        { key: 'i', label: 'page.hint', run: showHints },
        { key: 'f', label: 'page.skip', run: () => playback.skip() },
      ]}
    >
      {#snippet tools()}
        <Button kind="quiet" icon="bulb" label={t('page.hint')} disabled={!hints.canAsk} onclick={showHints} />
      {/snippet}
      {#snippet foot()}
        <Button kind="quiet" icon="first" label={t('again.restart')} onclick={startOver} />
        <Button kind="quiet" icon="undo" label={t('page.undo')} disabled={!session.canUndo} onclick={undo} />
        <Button
          kind="quiet"
          icon="skip"
          label={t('page.skip')}
          disabled={!playback.canSkip}
          onclick={() => playback.skip()}
        />
        <span class="hp-grow"></span>
        <select class="hp-field" aria-label={t('again.level')} bind:value={bot}>
          {#each levels() as level (level)}<option value={level}>{botText(level)}</option>{/each}
        </select>
      {/snippet}
    </PracticeScreen>
    {#if showsHints}<HintSheet hints={hints.current} seats={session.seats} onclose={() => (showsHints = false)} />{/if}
  {/snippet}
</WhenLoaded>

<style>
  select {
    width: auto;
    min-width: 0;
    border-color: transparent;
    background: var(--felt);
    color: inherit;
  }
</style>
