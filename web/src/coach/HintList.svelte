<!-- @component The best few moves: where each leaves the player, what speaks for and against it, and its chance. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { Hint } from '../backend/types';
  import type { Seat } from '../games/contract';
  import { outcomeText, sentences, stepsText, type Phrase } from './phrases';

  const EITHER_WAY = /^coach\.|\.either\./;

  const { hints, seats, onplay }: { hints: Hint[]; seats: Seat[]; onplay?: (move: string) => void } = $props();

  // When no move has a real chance of first place, the expected place tells them apart.
  const byPlace = $derived(hints.every(({ chance }) => chance < 0.05));
  const threats = $derived(hints[0]?.threats ?? []);

  /** What the best hint's reasons tell it apart from. Nothing, if they only say that there is little to choose. */
  function comparison({ compared_with, reasons }: Hint): string {
    if (reasons.some(({ key }) => EITHER_WAY.test(key))) return '';
    const index = hints.findIndex(({ move }) => move === compared_with[0]);
    return index > 0 ? t('coach.compared', { number: index + 1 }) : t('coach.compared.next');
  }
</script>

{#snippet line(label: string, phrases: Phrase[])}
  {#if phrases.length}<p class="words">
      {#if label}<b>{label}</b>{/if}
      {sentences(phrases, seats)}
    </p>{/if}
{/snippet}

<div class="hp-stack">
  {#if threats.length}<div class="threats">{@render line(t('coach.threat'), threats)}</div>{/if}
  <ol class="hp-list hp-stack">
    {#each hints as hint, index (hint.move)}
      {const name = $derived(stepsText(hint.steps, seats))}
      <li class="hp-row">
        <span class="sign" aria-hidden="true">{index ? index + 1 : '★'}</span>
        <div class="hp-grow">
          <p><strong>{name}</strong></p>
          {#if hint.outcome.length}<p class="outcome">{outcomeText(hint.outcome, seats)}</p>{/if}
          {#if index}
            {@render line(t('coach.for'), hint.reasons)}
            {@render line(t('coach.against'), hint.drawbacks)}
          {:else}
            {@render line(comparison(hint), hint.reasons)}
            {@render line('', hint.odds)}
          {/if}
          <p class="hp-hint">
            {t('coach.chance', { percent: Math.round(100 * hint.chance) })}
            {#if byPlace}· {t('coach.place', { place: hint.place.toFixed(1) })}{/if}
          </p>
        </div>
        {#if onplay}<Button
            icon="play"
            label={t('coach.play', { move: name })}
            onclick={() => onplay(hint.move)}
          />{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  li {
    align-items: start;
  }

  .sign {
    flex: none;
    width: 1.6em;
    border-radius: 50%;
    background: var(--suggest);
    color: #fff;
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
  }

  .words {
    font-size: 0.9rem;
  }

  .threats {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--bad);
  }

  .outcome {
    color: var(--good);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
