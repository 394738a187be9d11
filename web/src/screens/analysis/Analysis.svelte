<!-- @component The analysis board. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import { lookOf } from '$kit/players';
  import Sheet from '$kit/Sheet.svelte';
  import type { GameInfo } from '../../backend/types';
  import Choice from '$kit/Choice.svelte';
  import LinkBox from '$kit/LinkBox.svelte';
  import { router } from '$kit/router.svelte';
  import Switch from '$kit/Switch.svelte';
  import HintList from '../../coach/HintList.svelte';
  import { stepsText } from '../../coach/phrases';
  import { catalogue, sharedAddress } from '../../common/catalogue';
  import GameSwitches from '../../common/GameSwitches.svelte';
  import type { Study } from '../../games/contract';
  import { isWide } from '../../practice/StudyLayout.svelte';
  import { linkTo, sourceOf } from '../../practice/links';
  import LineScreen from '../../practice/LineScreen.svelte';
  import StepBar from '../../practice/StepBar.svelte';
  import { switchesOf } from '../../table/board';
  import type { AnalysisState } from './analysis-state.svelte';
  import SetupSheet from './SetupSheet.svelte';

  const { analysisState, info, study }: { analysisState: AnalysisState; info: GameInfo; study: Study } = $props();
  const { line, analysis } = $derived(analysisState);
  const { seats, step } = $derived(line);

  let sheet = $state<'setup' | 'share' | null>(null);
  let showsEngine = $state(true);

  const hints = $derived((showsEngine && analysis?.hints) || []);
  const whole = $derived(sourceOf(line.recordTo(line.steps.length - 1)));
  const link = $derived(linkTo(`analysis/${info.id}`, whole, { at: line.index }));
  const headline = $derived.by(() => {
    if (step.turn === null) return t('page.turn.over');
    const turn = t('page.turn.other', { name: seats[step.turn]?.name });
    if (!showsEngine) return turn;
    return `${turn} · ${hints[0] ? `★ ${stepsText(hints[0].steps, seats)}` : analysisState.problem || t('analysis.thinking')}`;
  });
  const onclose = (): void => void (sheet = null);

  $effect(() => (showsEngine ? analysisState.analyse() : undefined));

  $effect(() => {
    // The address keeps the line, so that a reload loses nothing. It waits, as Safari limits changes of address.
    const current = link;
    const timer = setTimeout(() => router.replace(current), 350);
    return () => clearTimeout(timer);
  });
</script>

<LineScreen
  {line}
  title={t('page.study.analysis')}
  suggested={hints.map(({ move }) => ({ move }))}
  play={analysisState.play}
>
  {#snippet tools()}
    <Button kind="quiet" icon="edit" label={t('analysis.set_up')} onclick={() => (sheet = 'setup')} />
    <Button kind="quiet" icon="share" label={t('analysis.share')} onclick={() => (sheet = 'share')} />
  {/snippet}
  {#snippet note()}
    <div class="outlook">
      <p class={{ 'hp-clip': !isWide.current }}>{headline}</p>
      <ul class="hp-list hp-row" aria-label={t('analysis.chances')}>
        {#each seats as { name }, seat (seat)}
          {const chance = $derived(showsEngine ? analysis?.chances[seat] : undefined)}
          <li style:--share="{100 * (chance ?? 0)}%" style:--colour={lookOf(seat).colour}>
            <PlayerBadge {seat} size={16} /><span class="sr-only">{name}</span>
            {chance === undefined ? '–' : `${Math.round(100 * chance)}%`}
          </li>
        {/each}
      </ul>
    </div>
  {/snippet}
  {#snippet more()}
    <div class="hp-stack more">
      <Switch label={t('analysis.engine')} on={showsEngine} onchange={(on) => (showsEngine = on)} />
      <HintList {hints} {seats} onplay={analysisState.play} />
      {#if hints.length && info.has_secrets}<p class="hp-hint">{t('analysis.fair')}</p>{/if}
      {#if study.rolls}
        <Choice
          legend={t('analysis.roll')}
          values={[null, ...study.rolls]}
          value={analysisState.roll}
          text={(roll) => roll?.replace(/\D+/, '') ?? t('analysis.roll.any')}
          onchange={(roll) => (analysisState.roll = roll)}
        />
      {/if}
      <GameSwitches switches={switchesOf(line.game)} />
      <div class="hp-buttons">
        <Button
          wide
          disabled={step.turn === null}
          href={linkTo('again', whole, { at: line.index, seat: step.turn ?? 0 })}
        >
          {t('analysis.play_on')}
        </Button>
        <Button wide href="record">{t('page.record.open')}</Button>
      </div>
    </div>
  {/snippet}
  {#snippet foot()}
    <StepBar {line} shifted />
    {#if analysisState.fork !== undefined}
      <Button kind="quiet" onclick={() => analysisState.returnToMainLine()}>{t('analysis.main_line')}</Button>
    {/if}
  {/snippet}
</LineScreen>

{#if sheet === 'setup'}
  <SetupSheet {analysisState} {info} {study} {onclose} />
{:else if sheet === 'share'}
  <Sheet title={t('analysis.share')} {onclose}>
    <div class="hp-stack">
      <p class="hp-hint">{t('analysis.share.hint')} {t(`page.reach.${catalogue.reach}`)}</p>
      <LinkBox url={sharedAddress(link)} label={t('analysis.share')} />
    </div>
  </Sheet>
{/if}

<style>
  .outlook {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 12px 8px;
    font-size: 0.875rem;
    font-weight: 600;
  }

  ul {
    flex-wrap: wrap;
  }

  @container note (max-width: 19rem) {
    .outlook p {
      min-height: 2.9em;
      white-space: normal;
    }
  }

  li {
    flex: 1 0 3.6em;
    padding-bottom: 6px;
    background: linear-gradient(90deg, var(--colour) var(--share), var(--surface-2) 0) 0 100% / 100% 5px no-repeat;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .more {
    gap: 8px;
    padding: 4px 14px 16px;
  }
</style>
