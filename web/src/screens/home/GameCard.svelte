<!-- @component A game on the home page: its cover and story, and the two ways to start. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import { backend } from '../../backend/backend';
  import type { GameInfo } from '../../backend/types';
  import GameCover from '../../common/GameCover.svelte';
  import { gameName } from '../../common/names';
  import { playsRated } from '../../common/rated-choice.svelte';
  import RatedMark from '../../common/RatedMark.svelte';
  import { playNow } from '../../common/new-table';

  /** `isLearnt` says that its tutorial has been finished. */
  const { game, isLearnt }: { game: GameInfo; isLearnt?: boolean } = $props();
  const id = $props.id();
  const STUDIES = { learn: 'cap', rules: 'book', puzzles: 'puzzle', analysis: 'lens' } as const;

  function span(numbers: number[]): string {
    const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
    return low === high ? `${low}` : `${low}–${high}`;
  }
</script>

<article class="hp-card" aria-labelledby={id}>
  <div class="about">
    <div class="cover"><GameCover game={game.id} /></div>
    <div class="hp-stack text">
      <div>
        <h2 {id}>{gameName(game.id)}</h2>
        <p class="hp-hint">{t('page.game.designer', { name: t(`${game.id}.designer`) })}</p>
      </div>
      <ul class="hp-list hp-row">
        <li>
          <Icon name="people" size={16} />
          {t('page.game.players', { all: span(game.players), best: span(game.best_with) })}
        </li>
        <li><Icon name="clock" size={16} /> {t('page.game.minutes', { minutes: span(game.minutes) })}</li>
      </ul>
      <p class="story">{t(`${game.id}.story`)}</p>
    </div>
  </div>
  <div class="hp-buttons actions" style:--least={backend.local && '5.5rem'}>
    <Button kind="primary" onclick={() => playNow(game.id)}>
      {t('page.game.now')}{#if playsRated(game.id)}<RatedMark />{/if}
    </Button>
    {#if backend.local}<Button href="new/{game.id}/together">{t('site.together')}</Button>{/if}
    <Button href="new/{game.id}">{t('page.game.setup')}</Button>
  </div>
  <nav aria-label={t('page.study.of', { game: gameName(game.id) })}>
    {#each Object.entries(STUDIES) as [name, icon] (name)}
      {const done = $derived(name === 'learn' && isLearnt)}
      <Button kind="quiet" icon={done ? 'check' : icon} href="{name}/{game.id}">
        {t(`page.study.${name}`)}{#if done}<span class="sr-only">{t('page.study.finished')}</span>{/if}
      </Button>
    {/each}
  </nav>
</article>

<style>
  article {
    display: grid;
    grid-template-rows: 1fr auto auto;
    grid-template-columns: minmax(0, 1fr);
    align-self: stretch;
    padding: 6px;
    /* The side of the box. */
    box-shadow:
      0 6px 0 var(--line),
      0 16px 24px -10px #0006;
  }
  .cover {
    border-radius: 15px 15px 6px 6px;
  }
  .text {
    gap: 8px;
    padding: 12px 12px 0;
  }
  h2 {
    font-size: 1.7rem;
  }
  ul {
    flex-wrap: wrap;
    gap: 6px;
  }
  li {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--surface-2);
    font-size: 0.85rem;
  }
  .story {
    font-size: 0.95rem;
  }
  .actions {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least, 8rem)), 1fr));
    padding: 14px 10px 4px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    padding: 0 4px 2px;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  nav > :global(.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: 6px 2px;
  }
  .actions > :global(.button) {
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-content: center;
    min-height: 50px;
    padding-inline: 6px;
    text-wrap: balance;
  }
  /* On a phone or a low laptop screen, each game is short enough for the buttons of both to be in sight. */
  @media (max-width: 751px), (max-height: 740px) {
    .about {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 10px;
      align-items: start;
    }
    .cover {
      flex: 1 0 112px;
      max-width: 10rem;
      border-radius: 15px 6px 6px;
    }
    .text {
      flex: 2 1 11rem;
      gap: 0;
      padding: 0;
    }
    h2 {
      font-size: 1.35rem;
    }
    .story {
      margin-top: 6px;
      font-size: 0.85rem;
    }
    li :global(svg) {
      display: none;
    }
    .hp-hint,
    li {
      font-size: 0.8rem;
      line-height: 1.3;
    }
    ul {
      gap: 0 4px;
    }
    li:first-child::after {
      content: ' ·';
    }
    li {
      padding: 0;
      background: none;
    }
    .actions {
      padding: 8px 4px 0;
    }
    .actions > :global(.button) {
      min-height: var(--touch);
    }
    nav {
      padding: 0;
    }
    nav > :global(.button) {
      padding-block: 2px;
    }
  }
  @media (max-width: 751px) {
    .story {
      display: none;
    }
  }
</style>
