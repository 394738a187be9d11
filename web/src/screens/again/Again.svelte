<!-- @component A practice table against bots, which begins at the step that the line shows. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import { showFigures } from '$kit/players';
  import { onMount, untrack } from 'svelte';
  import { botText, levels } from '../../common/bots';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import type { Line } from '../../practice/line.svelte';
  import { linkTo, sourceOf } from '../../practice/links';
  import Note from '../../practice/Note.svelte';
  import { openPractice, type PracticeApi, type PracticeSession } from '../../practice/practice-table';
  import PracticeScreen from '../../practice/PracticeScreen.svelte';
  import HintSheet from '../../table/HintSheet.svelte';
  import { saveAttempt, type Attempt } from './attempts';

  const USUAL_LEVEL = 3;

  interface Props {
    line: Line;
    seat: number;
    /** What the game is kept under, and the one to go on with. */
    id: string;
    kept: Attempt | undefined;
    /** Called once the game has been kept. */
    onbegin: () => void;
  }

  const { line, seat, id, kept, onbegin }: Props = $props();
  const isSolo = $derived(line.seats.length === 1);

  let bot = $state(levels().find((level) => level === kept?.bot) ?? levels()[USUAL_LEVEL] ?? levels().at(-1));
  let loading = $state.raw(untrack(() => open(kept ? line.recordOf(kept.moves) : line.record)));
  let showsHints = $state(false);

  async function open(record: string): Promise<PracticeSession> {
    const name = (index: number) => line.seats[index]?.name ?? '';
    const session = await openPractice(record, {
      seat,
      name,
      autoForced: true,
      reply: () => ({ bot }),
      onchange: keep,
    });
    await keep(session.live.api);
    return session;
  }

  function keep({ moves }: PracticeApi): Promise<void> {
    return saveAttempt(id, { moves, bot });
  }

  function resultText(place: number): string {
    if (isSolo) return t(place === 1 ? 'page.result.mine' : 'page.result.lost');
    return t('again.over', { place: nth(place) });
  }

  const startOver = (): void => void (loading = open(line.record));

  $effect.pre(() => showFigures(line.players));

  onMount(() => {
    let isShown = true;
    loading.then(
      () => isShown && onbegin(),
      () => undefined,
    );
    return () => (isShown = false);
  });
</script>

<WhenLoaded {loading}>
  {#snippet children(session)}
    {const { hints, playback, live, undo } = $derived(session)}
    {const place = $derived(session.isOver ? session.shown.places?.[seat] : undefined)}
    {const showHints = async () => (showsHints = await hints.ask())}
    {#snippet result()}
      <Note heading={resultText(place ?? 0)} tone={place === 1 ? 'good' : undefined}>
        <Button kind="primary" onclick={startOver}>{t('again.restart')}</Button>
        <Button href={linkTo('review', sourceOf(line.recordOf(live.api.moves)), { seat })}>{t('page.review')}</Button>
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
        <Button
          kind="quiet"
          icon="bulb"
          label={t('page.hint')}
          disabled={!hints.canAsk}
          whyNot={hints.whyNot}
          onclick={showHints}
        />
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
        {#if !isSolo}<select
            class="hp-field"
            aria-label={t('again.level')}
            bind:value={() => bot, (level) => ((bot = level), keep(live.api))}
          >
            {#each levels() as level (level)}<option value={level}>{botText(level)}</option>{/each}
          </select>{/if}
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
