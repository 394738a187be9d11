<!-- @component Every opponent, the strongest on top, and the player among them by their rating. -->
<script lang="ts">
  import BotFace from '$kit/BotFace.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import type { RatingInfo } from '../../backend/types';
  import { ratingText } from '../../common/ratings';
  import { startAgainstBots } from '../../common/new-table';
  import { nextRung, rungsBelow, type Rung } from './ladder';
  import Distance from './Distance.svelte';

  const { game, rungs, rating }: { game: string; rungs: Rung[]; rating: RatingInfo | undefined } = $props();
  const next = $derived(nextRung(rungs));
  const passed = $derived(rating ? rungsBelow(rungs, rating.value) : 0);
</script>

{#snippet me()}
  <li class="hp-row me" aria-current="true">
    <span class="face"><Icon name="flag" size={26} /></span>
    <div class="hp-grow">
      <p>
        <strong>{t('ladder.you')}</strong>
        {#if rating}<span class="rating">{ratingText(rating)}</span>{/if}
      </p>
      <p class="about">
        {#if rating}<Distance {rungs} rating={rating.value} />{:else}{t('ladder.you.unrated')}{/if}
      </p>
    </div>
  </li>
{/snippet}

<ol class="hp-card hp-list" reversed aria-label={t('ladder.opponents')}>
  {#each [...rungs.entries()].reverse() as [index, { bot, name_key, face, rating: theirs, ahead, behind }] (bot)}
    {#if index + 1 === passed}{@render me()}{/if}
    <li class={['hp-row', { next: bot === next?.bot }]} data-opponent={bot}>
      <span class="face">
        <BotFace {face} size={44} />
        {#if ahead}<span class="beaten"><Icon name="check" size={13} /></span>{/if}
      </span>
      <div class="hp-grow">
        <p><strong>{t(name_key)}</strong> <span class="rating">{theirs}</span></p>
        <p class={['hp-hint about', { ahead }]}>
          {ahead || behind ? t('ladder.record', { ahead, behind }) : t(`opponents.about.${face}`)}
        </p>
      </div>
      <Button
        kind={bot === next?.bot ? 'primary' : 'plain'}
        icon="play"
        label={t('ladder.challenge', { bot: t(name_key) })}
        onclick={() => startAgainstBots(game, [bot])}
      />
    </li>
  {/each}
  {#if !passed}{@render me()}{/if}
</ol>

<style>
  ol {
    padding: 8px;
  }
  li {
    position: relative;
    gap: 12px;
    padding: 7px 8px;
    border-radius: var(--radius);
  }
  /* The line that joins the faces. */
  li:not(.me)::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 28px;
    width: 4px;
    background: var(--surface-2);
  }
  li:not(.me):first-child::before {
    top: 50%;
  }
  li:not(.me):last-child::before {
    bottom: 50%;
  }
  .next {
    background: var(--bg);
  }
  .me {
    margin-block: 2px;
    background: var(--felt);
    box-shadow: inset 0 0 0 1.5px var(--good);
    color: var(--on-felt);
  }
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
  }
  .beaten {
    position: absolute;
    right: -5px;
    bottom: -3px;
    display: grid;
    padding: 2px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
  .rating {
    margin-left: 2px;
    font: 1.05rem var(--font-display);
  }
  .about {
    font-size: 0.82rem;
    line-height: 1.25;
    text-wrap: pretty;
  }
  .ahead {
    color: var(--good);
    font-weight: 600;
  }
</style>
