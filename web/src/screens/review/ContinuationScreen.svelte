<!-- @component The likely lines after a slip and after the better move, on the board. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { sentences } from '../../coach/phrases';
  import type { Suggestion } from '../../games/contract';
  import LineScreen from '../../practice/LineScreen.svelte';
  import StepBar from '../../practice/StepBar.svelte';
  import { isWide } from '../../practice/StudyLayout.svelte';
  import { majorTexts } from '../../table/log';
  import { SIDES, type ContinuationState } from './continuation.svelte';
  import type { Comparison } from './review-state.svelte';
  import Sign from './Sign.svelte';
  import { betterText, playedText } from './wording';

  interface Props {
    continuation: ContinuationState;
    comparison: Comparison | undefined;
    onclose: () => void;
  }

  const { continuation, comparison, onclose }: Props = $props();
  const { line, side, slip, fork, isAtEnd, continuations } = $derived(continuation);
  const { seats } = $derived(line);
  const id = $props.id();

  const moveText = $derived((side === 'played' ? playedText : betterText)(comparison, seats));
  const ending = $derived(sentences(continuations[side].ending, seats));
  const stepText = (index: number): string =>
    majorTexts(line.steps[index]?.events ?? [], line.id, line.game, seats).join(' ') || moveText;
  const marks: Suggestion[] = $derived(
    side === 'played' ? [{ move: slip.move, tone: 'played' }] : [{ move: slip.best }, ...(comparison?.followUps ?? [])],
  );
  const keys = [
    { key: 'v', label: 'review.likely.other', run: () => continuation.show(side === 'played' ? 'better' : 'played') },
    { key: 'Escape', label: 'review.return', run: () => onclose() },
  ];

  $effect(() => router.closeOnBack(() => onclose()));
</script>

{#snippet supposed(index: number)}
  {#if continuation.isSupposed(index)}<span class="supposed">{t(`${line.id}.supposed`)}</span>{/if}
{/snippet}

{#snippet moves()}
  <div class="hp-stack more">
    <ol class="hp-list">
      {#each [...line.steps.keys()].slice(fork + 1) as index (index)}
        <li>
          <button
            aria-current={index === line.index}
            onclick={() => line.goTo(index)}
            {@attach (button) => void (index === line.index && button.scrollIntoView({ block: 'nearest' }))}
          >
            {@render supposed(index)}
            {stepText(index)}
          </button>
        </li>
      {/each}
    </ol>
    <p class="hp-hint">{t('review.likely.hint')}</p>
  </div>
{/snippet}

<LineScreen
  {line}
  title={t('review.likely.title')}
  status={t('review.likely.status')}
  onback={onclose}
  {keys}
  suggested={line.index === fork ? marks : []}
  more={isWide.current ? moves : undefined}
>
  {#snippet note()}
    <div class={['note', { wide: isWide.current }]}>
      <div class="sides" role="radiogroup" aria-label={t('review.likely.title')}>
        {#each SIDES as each (each)}
          <label class={each}>
            <input
              type="radio"
              name={id}
              checked={each === side}
              onchange={() => continuation.show(each)}
              onclick={(event) => event.detail && event.currentTarget.blur()}
            />
            <span aria-hidden="true"><Sign side={each} /></span>
            {t(`review.side.${each}`)}
          </label>
        {/each}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within a keyboard's reach) -->
      <div class="words" role="status" tabindex="0">
        {#if isWide.current}
          <p><strong>{moveText}</strong></p>
          <p data-ending><strong>{t('review.likely')}</strong> {ending}</p>
        {:else if isAtEnd}
          <p data-ending>{@render supposed(line.index)} <strong>{t('review.likely')}</strong> {ending}</p>
        {:else if line.index === fork}
          <p><strong>{moveText}</strong></p>
          <p>{t('review.likely.begin')}</p>
        {:else}
          <p>{@render supposed(line.index)} {stepText(line.index)}</p>
        {/if}
        {#if !continuations.shows_loss && (isAtEnd || isWide.current)}
          <p class="hp-hint">{t('review.likely.no_loss')}</p>
        {/if}
      </div>
    </div>
  {/snippet}
  {#snippet foot()}
    <StepBar {line} first={fork} />
    <Button kind="quiet" onclick={onclose}>{t(isWide.current ? 'review.return' : 'page.close')}</Button>
  {/snippet}
</LineScreen>

<style>
  .note {
    display: flex;
    flex-direction: column;
    gap: 3px;
    height: 7rem;
    padding: 4px 10px 2px;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .wide {
    gap: 10px;
    height: auto;
    padding: 16px;
    font-size: 0.95rem;
    line-height: 1.4;
  }

  @container note (max-width: 19rem) {
    .note {
      height: auto;
    }
  }

  .sides {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--surface-2);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
    border-radius: var(--radius);
    font-size: 0.95rem;
    font-weight: 600;
  }

  label:has(:checked) {
    background: var(--surface);
    box-shadow: inset 0 0 0 2.5px var(--suggest);
  }

  label.played:has(:checked) {
    box-shadow: inset 0 0 0 2.5px var(--regret);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }

  .words {
    overflow-y: auto;
    outline-offset: -3px;
  }

  .supposed {
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--warn-bg);
    color: var(--warn);
    font-size: 0.85em;
    font-weight: 600;
  }

  .more {
    padding: 8px 8px 16px;
  }

  .more p {
    padding-inline: 8px;
  }

  button {
    width: 100%;
    min-height: var(--touch);
    padding: 4px 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 0.9rem;
    line-height: 1.3;
    text-align: left;
    scroll-margin-top: 13rem;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--bg);
  }
</style>
