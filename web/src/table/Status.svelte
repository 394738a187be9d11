<!-- @component The middle of the bar: whose turn it is, the clock, and the newest message. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../backend/backend';
  import RatedMark from '../common/RatedMark.svelte';
  import Clock from './Clock.svelte';
  import SeatAvatar from './SeatAvatar.svelte';
  import { creditedTexts } from './log';
  import type { TableSession } from './session.svelte';
  import { downText, turnText } from './status';

  const { session }: { session: TableSession } = $props();
  const { live, playback, game, table, shown, seats } = $derived(session);
  const SLOW_ANSWER_MS = 800;

  const latest = $derived.by(() => {
    const { events, log } = playback.shown;
    // While the board is still showing a move, say only how it began: the die hasn't landed yet.
    const opening = playback.isAtRest ? undefined : events.find((event) => !game.isMinor(event));
    const major = log.filter((event) => !game.isMinor(event));
    // A move's first event says what was done; the rest are its consequences.
    return opening ?? major.find(({ rev }) => rev === major.at(-1)?.rev);
  });
  const lastMove = $derived(latest && !session.isOver ? creditedTexts([latest], shown.game, seats)[0] : '');
  let slow = $state(false);
  const warning = $derived(
    slow && !backend.local ? t('page.connection.sending') : live.state === 'down' ? downText() : '',
  );

  $effect(() => {
    slow = false;
    const timer = live.pending ? setTimeout(() => (slow = true), SLOW_ANSWER_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<div class="status hp-grow">
  <p role="status" class={['warning', { 'sr-only': !warning }]}>{warning}</p>
  {#if !warning}
    {#if playback.isBehind && lastMove}
      <p class="playing-back" data-excerpt>{lastMove}</p>
    {:else}
      <p class={['turn', { mine: session.isMyTurn && !playback.isBehind }]}>
        {#if shown.turn !== null}<SeatAvatar {game} seat={shown.turn} size={20} />{/if}
        <strong class="hp-clip">{turnText(session)}</strong>
      </p>
      {#if table.seconds_left !== null}
        <Clock {table} seconds={table.seconds_left} since={live.receivedAt} paused={table.clock_paused} />
      {/if}
      <p class="last-move hp-clip" data-excerpt>
        {#if table.settings.rated}<RatedMark />{/if}
        {lastMove}
      </p>
    {/if}
  {/if}
</div>

<style>
  .status {
    display: flex;
    flex-wrap: wrap;
    gap: 0 5px;
    align-content: center;
    align-items: center;
    container: status / inline-size;
    font-size: 0.75rem;
    /* The board takes what the bar leaves, so this keeps its height whatever it says. */
    min-height: 2.35rem;
    line-height: 1.25;
  }
  .turn {
    display: flex;
    flex: 1;
    gap: 5px;
    align-items: center;
    min-width: 0;
    max-width: max-content;
  }
  .last-move {
    flex: 0 1 100%;
  }
  strong {
    font: 1.05rem/1.3 var(--font-display);
  }
  .mine strong,
  .warning {
    color: #ffd76a;
  }
  .playing-back {
    max-height: 2.5em;
    overflow: hidden;
  }
  .warning {
    font-weight: 700;
  }
  /* With no room for the clock beside whose turn it is, it begins the second line. */
  @container status (width < 10.5rem) {
    .turn {
      flex-basis: 100%;
      max-width: none;
    }
    .last-move {
      flex: 1;
    }
  }
  @media (min-width: 700px) {
    .status {
      flex-wrap: nowrap;
      font-size: 1rem;
    }
    .turn {
      flex: none;
      max-width: 50%;
    }
    .last-move {
      margin-left: 11px;
    }
    strong {
      font-size: 1.3rem;
    }
  }
</style>
