<script lang="ts">
  import AboveSheets from '$kit/AboveSheets.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { announce, toast } from '$kit/notices.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { sound } from '$kit/sound';
  import { backend } from '../../backend/backend';
  import type { Table } from '../../backend/types';
  import TextForm from '$kit/TextForm.svelte';
  import { errorOf } from '../../common/failures';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { clockText, isByDays } from '../../common/time';
  import type { Game } from '../../games/contract';
  import FindSeatSheet from '../../table/FindSeatSheet.svelte';
  import FirstGame from '../../table/FirstGame.svelte';
  import HandoverSheet from '../../table/HandoverSheet.svelte';
  import Invite from '../../table/Invite.svelte';
  import KakaoOffer from '../../table/KakaoOffer.svelte';
  import type { LiveTable } from '../../table/live-table.svelte';
  import Log from '../../table/Log.svelte';
  import { entryText } from '../../table/log';
  import NotifyBanner from '../../table/NotifyBanner.svelte';
  import OptionList from '../../table/OptionList.svelte';
  import { canFindSeat, openSeats, seatsOf } from '../../table/seats';
  import Chat from '../../table/Chat.svelte';
  import SeatCode from '../../table/SeatCode.svelte';
  import SeatNotice from '../../table/SeatNotice.svelte';
  import VoteAlerts from '../../table/VoteAlerts.svelte';
  import Votes from '../../table/Votes.svelte';
  import NextStep from './NextStep.svelte';
  import WaitingSeat from './WaitingSeat.svelte';

  const { live, game, table }: { live: LiveTable; game: Game; table: Table } = $props();
  /** Passing the link on is the host's first job, and a television's only one. A rematch has its players. */
  const invitesFirst = $derived((table.is_host || live.television) && !table.seats.some(({ awaited }) => awaited));
  /** What all should know before they sit down at a table that begins at a given position. */
  const position = $derived(
    live.log
      .filter(({ type }) => type.startsWith('position'))
      .map((entry) => entryText(entry, table.game, []))
      .join(' '),
  );
  /** Whoever follows a link should know, before they sit down, that this game will take days. */
  const lead = $derived.by(() => {
    const seconds = table.settings.turn_seconds;
    if (live.state === 'down') return t('page.connection.down');
    if (!isByDays(table)) return t('page.waiting');
    return seconds ? t('page.waiting.by_days', { time: clockText(seconds) }) : t('page.waiting.by_days.unlimited');
  });
  const names = $derived(seatsOf(table).map(({ name }, seat) => (openSeats(table).includes(seat) ? null : name)));
  let sheet = $state<'handover' | 'companion' | 'find_seat' | null>(null);
  const onclose = (): void => void (sheet = null);

  $effect(() => {
    live.onchange = (changed, arrival) => {
      if (arrival !== 'live' || changed.events.length === 0) return;
      sound('chat');
      for (const entry of changed.events) {
        const tell = entry.type.startsWith('host_') ? toast : announce;
        tell(entryText(entry, changed.game, seatsOf(changed)));
      }
    };
  });
</script>

{#snippet invite()}
  <section class="hp-card hp-stack">
    <h2>{t('page.invite')}</h2>
    <Invite {live} />
  </section>
{/snippet}

<Page title={gameName(table.game)} {lead} game={table.game}>
  <KakaoOffer {live} />
  {#if backend.push}<NotifyBanner {table} />{/if}
  <AboveSheets>
    {#if !live.television}<SeatNotice {live} {table} />{/if}
    <Votes {live} {table} />
  </AboveSheets>
  <VoteAlerts {live} {table} />
  <div class="hp-columns">
    {#if invitesFirst}{@render invite()}{/if}
    <section class="hp-card hp-stack">
      <h2>{t('page.setup.seats')}</h2>
      {#if table.settings.rated}<p><strong>{t('page.rated')}.</strong> {t('page.rated.rules')}</p>{/if}
      {#if position}<p><strong>{position}</strong></p>{/if}
      {#if !live.television && !table.was_removed}<NextStep {live} {table} />{/if}
      <!-- Friends scan the invitation from the host's screen, so the host's code is folded away. -->
      <SeatCode {live} {table} open={!table.is_host} />
      <ol class="hp-list hp-stack seats">
        {#each table.seats.keys() as index (index)}<WaitingSeat {live} {game} {table} {index} />{/each}
      </ol>
      {#if table.seat !== null}
        <div class="more hp-hint">
          {#if !table.settings.rated}
            <Button kind="quiet" icon="plus" disabled={!openSeats(table).length} onclick={() => (sheet = 'companion')}>
              {t('page.setup.here')}
            </Button>
          {/if}
          <Button kind="quiet" icon="phone" onclick={() => (sheet = 'handover')}>{t('page.handover')}</Button>
        </div>
      {/if}
      {#if canFindSeat(table) && !live.television}
        <Button kind="quiet" icon="lens" onclick={() => (sheet = 'find_seat')}>{t('page.find_seat')}</Button>
      {/if}
    </section>
    <section class="hp-card hp-stack">
      <h2>{t('page.rules')}</h2>
      <FirstGame {table} />
      <p>{t(`${table.game}.story`)}</p>
      <div class="hp-hint">
        <OptionList game={table.game} options={table.options} {names} />
        <p>
          <strong>{t('page.order')}:</strong>
          {t(table.settings.shuffle ? 'page.order.random' : 'page.order.fixed')}
        </p>
        <p><strong>{t('page.pace')}:</strong> {t(isByDays(table) ? 'page.pace.days' : 'page.pace.live')}</p>
        <p><strong>{t('page.clock')}:</strong> {clockText(table.settings.turn_seconds)}</p>
      </div>
      {#if !live.television}<Button icon="television" href="t/{table.id}/tv">{t('page.television')}</Button>{/if}
    </section>
    <section class="hp-card chat">
      <h2>{t('page.chat')}</h2>
      <Log entries={live.log} id={table.game} {game} seats={seatsOf(table)} pages={live} />
      {#if !live.television && !table.was_removed}<Chat {live} />{/if}
    </section>
    {#if !invitesFirst}{@render invite()}{/if}
  </div>
</Page>

{#if sheet === 'handover'}
  <HandoverSheet {live} {onclose} />
{:else if sheet === 'find_seat'}
  <FindSeatSheet {live} {table} {onclose} />
{:else if sheet === 'companion'}
  <Sheet title={t('page.setup.here')} {onclose}>
    <TextForm
      autofocus
      label={t('page.name.theirs')}
      submitLabel={t('page.waiting.join')}
      submit={(name) => errorOf(live.api.join(name).then(onclose))}
    />
  </Sheet>
{/if}

<style>
  .hp-columns {
    align-items: stretch;
  }
  .seats {
    gap: 6px;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
  }
  .chat {
    display: flex;
    flex-direction: column;
    max-height: 24rem;
  }
</style>
