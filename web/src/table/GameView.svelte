<!-- @component A table whose game has begun. -->
<script lang="ts">
  import { loadDeferred } from '$kit/deferred';
  import { onKeys } from '$kit/keys';
  import { toast } from '$kit/notices.svelte';
  import { onMount, tick, untrack } from 'svelte';
  import { backend } from '../backend/backend';
  import type { Table } from '../backend/types';
  import { gameName } from '../common/names';
  import type { Game } from '../games/contract';
  import TurnAlerts from './TurnAlerts.svelte';
  import Banners from './Banners.svelte';
  import TopBar from './TopBar.svelte';
  import { answersTo } from './board';
  import { LogAndChat, Result, Sheets, SpeedChoice } from './deferred';
  import FirstGame from './FirstGame.svelte';
  import HandCover from './HandCover.svelte';
  import TableLayout, { hasPanel } from './TableLayout.svelte';
  import type { LiveTable } from './live-table.svelte';
  import type { SheetName } from './MenuSheet.svelte';
  import { Announcer } from './announcer.svelte';
  import { PersonalNotices } from './personal-notices.svelte';
  import { whyNoUndo } from './status';
  import VoteAlerts from './VoteAlerts.svelte';
  import SessionBoard from './SessionBoard.svelte';
  import { TableSession } from './session.svelte';

  const props: { live: LiveTable; game: Game; table: Table } = $props();
  const session = untrack(() => new TableSession(props.live, props.game, props.table));
  const notices = new PersonalNotices(session);
  const announcer = new Announcer(session, notices, () => logInSight);
  const { live, game, playback } = session;
  const { table, shown, scene, handHidden, mover } = $derived(session);
  const logInSight = $derived(hasPanel.current && !live.television);
  const questions = $derived(handHidden ? [] : game.questions(scene));

  let sheet = $state<SheetName | null>(null);

  const commands = [
    { key: 'm', label: 'page.menu', run: () => (sheet = 'menu') },
    { key: 'r', label: `${session.table.game}.reference`, run: () => (sheet = 'reference') },
    { key: 'l', label: 'page.log', run: () => goTo('.log') },
    ...(backend.local ? [] : [{ key: 'c', label: 'page.chat.field', run: () => goTo('[data-chat]') }]),
    { key: 'u', label: 'page.undo', run: undo },
    { key: 'i', label: 'page.hint', run: showHint },
    { key: 'f', label: 'page.skip', run: () => playback.skip() },
    { key: '?', label: 'page.help', run: () => (sheet = 'help') },
  ];
  const keys = $derived({ ...answersTo(questions), ...Object.fromEntries(commands.map(({ key, run }) => [key, run])) });

  async function goTo(selector: string): Promise<void> {
    if (!logInSight) sheet = 'log';
    await loadDeferred();
    await tick();
    document.querySelector<HTMLElement>(selector)?.focus();
  }

  function undo(): void {
    const reason = whyNoUndo(session);
    if (reason) toast(reason);
    else session.undo();
  }

  async function showHint(): Promise<void> {
    if (await session.hints.ask()) sheet = 'hints';
  }

  function showHand(seat: number): void {
    session.hands.show(seat, table);
    document.querySelector<HTMLElement>('[data-seq]')?.focus();
  }

  function onvisibilitychange(): void {
    if (!document.hidden) return announcer.catchUp();
    playback.skip();
    // Whoever wakes a shared phone may not be the one who put it down.
    session.hands.cover();
  }

  announcer.catchUp();

  onMount(() => {
    live.onchange = (table, arrival) => {
      session.receive(table, arrival);
      if (arrival === 'gap') announcer.catchUp();
    };
    return () => playback.stop();
  });

  $effect(() => {
    if (sheet === 'hints' && !session.hints.current.length) sheet = null;
  });

  // Before the other effects, so that a move is spoken ahead of the turn that it brings.
  $effect.pre(() => announcer.tell());
  $effect(() => announcer.tellSeatCode());
</script>

<svelte:window onkeydown={onKeys(keys)} />
<svelte:document {onvisibilitychange} />

{#snippet banners(floating = false)}
  <Banners {session} {notices} {floating} onfindseat={() => (sheet = 'find_seat')} />
{/snippet}

{#snippet result()}{@render banners()}<Result {session} />{/snippet}

{#snippet panel()}
  {#if !session.isOver}{@render banners()}{/if}
  <div class="panel">
    {#if !session.isOver}<SpeedChoice />{/if}
    <LogAndChat {session} missedAfter={announcer.missedAfter} />
  </div>
{/snippet}

{#if !session.isOver && !logInSight}{@render banners(true)}{/if}
<TableLayout
  title={gameName(table.game)}
  seq={shown.seq}
  result={session.isOver ? result : undefined}
  panel={live.television ? undefined : panel}
>
  {#snippet bar()}<TopBar {session} bind:sheet missedAfter={announcer.missedAfter} onhint={showHint} />{/snippet}
  {#snippet notice()}<FirstGame {table} />{/snippet}

  <SessionBoard {session} openReference={() => (sheet = 'reference')} />
  {#if handHidden}
    {#key mover}
      <HandCover seats={scene.seats} {mover} onshow={showHand} />
    {/key}
  {/if}
</TableLayout>

{#if sheet}
  <Sheets
    bind:sheet
    {session}
    {questions}
    shortcuts={[...(game.shortcuts ?? []), ...commands]}
    missedAfter={announcer.missedAfter}
  />
{/if}
<TurnAlerts {session} />
<VoteAlerts {live} {table} />

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 15rem;
    padding: 10px 14px 14px;
  }
</style>
