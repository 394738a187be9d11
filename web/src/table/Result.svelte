<script lang="ts">
  import BotMark from '$kit/BotMark.svelte';
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import { announce } from '$kit/notices.svelte';
  import { sound } from '$kit/sound';
  import { onMount } from 'svelte';
  import { attempt } from '../common/failures';
  import ProgressLinks from '../common/ProgressLinks.svelte';
  import { loadAfterGame, type AfterGame } from './after-game';
  import NextGame from './NextGame.svelte';
  import RatingChange from './RatingChange.svelte';
  import Rematch from './Rematch.svelte';
  import { headlineOf, remarkOn, winnersOf } from './result';
  import SeatAvatar from './SeatAvatar.svelte';
  import { hasPanel } from './TableLayout.svelte';
  import type { TableSession } from './session.svelte';

  const { session }: { session: TableSession } = $props();
  const { live, game, table, seats, scene } = $derived(session);
  const ranking = $derived(
    table.seats
      .map((seat, index) => ({ index, wins: seat.wins, remark: remarkOn(seat), place: table.places?.[index] ?? 0 }))
      .sort((a, b) => a.place - b.place),
  );
  const winners = $derived(winnersOf(table));
  const headline = $derived(headlineOf(table));
  let section: HTMLElement;
  let after = $state.raw<AfterGame>();

  onMount(() => {
    void attempt(async () => (after = await loadAfterGame(table)));
    announce(headline);
    if (winners.length) sound('win');
    // The browser would hold the board in view, and leave the result above the fold.
    scrollTo(0, 0);
  });
</script>

<section class="hp-stack" aria-label={t('page.result')} bind:this={section}>
  <div class="headline">
    {#each winners as index (index)}<SeatAvatar {game} seat={index} size={52} />{/each}
    <h2>{headline}</h2>
  </div>
  <ol class="hp-list">
    {#each ranking as { index, place, remark, wins } (index)}
      {const rated = $derived(after?.result.seats[index])}
      <li class={['hp-row', { first: winners.includes(index) }]}>
        {#if place && seats.length > 1}<span class="place">{nth(place)}</span>{/if}
        <SeatAvatar {game} seat={index} size={24} />
        <span class="name">
          {seats[index]?.name}
          {#if seats[index]?.face}<BotMark seat={seats[index]} />{/if}
          <span class="hp-hint">{remark}</span>
        </span>
        {#if rated?.before && rated.after}<RatingChange before={rated.before} after={rated.after} />{/if}
        {#if table.games_played > (table.places ? 1 : 0)}
          <span class="hp-hint">{t('page.wins', { count: wins })}</span>
        {/if}
        {#if table.scores}<strong>{t('page.points', { count: table.scores[index] })}</strong>{/if}
      </li>
    {/each}
  </ol>
  <Rematch {session} />
  <div class="hp-row links">
    <Button icon="chart" href="review#t={table.id}">{t('page.review')}</Button>
    <Button href="t/{table.id}/replay">{t('page.replay')}</Button>
    {#await live.api.recordLink() then link}
      <Button icon="download" label={t('page.record.download')} {...link} />
    {/await}
  </div>
  {#if after && !live.television}<NextGame {after} />{/if}
  {#if table.my_seats.length === 1 && !live.television}<ProgressLinks game={table.game} kind="quiet" />{/if}
  {#if !hasPanel.current}
    <Button kind="quiet" onclick={() => section.nextElementSibling?.scrollIntoView({ block: 'end' })}>
      {t('page.result.board')} ↓
    </Button>
  {/if}
  {#if table.ending === 'finished' || table.ending === 'cut_off'}<game.Breakdown {scene} />{/if}
</section>

<style>
  section {
    flex: none;
    gap: 10px;
    padding: 14px;
    border-bottom: 1px solid var(--line);
    background: radial-gradient(circle at 50% 0, #ffc83d55, transparent 11rem) var(--surface);
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;
    align-items: center;
    justify-content: center;
    text-align: center;
    animation: pop 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  h2 {
    min-width: 0;
    font-size: 1.6rem;
  }
  .name {
    flex: 1 1 4em;
    min-width: 0;
  }
  .name span {
    display: inline-block;
    font-weight: 400;
  }
  .links {
    flex-wrap: wrap;
  }
  .links > :global(:not(.bare)) {
    flex: 1;
    min-width: fit-content;
  }
  li {
    flex-wrap: wrap;
    row-gap: 0;
    padding: 3px 10px;
    border-radius: var(--radius);
  }
  .first {
    background: var(--warn-bg);
    font-weight: 700;
  }
  .place {
    min-width: 2em;
    font-family: var(--font-display);
    font-weight: 400;
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
</style>
