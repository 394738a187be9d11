<!-- @component The notices, votes and offers that need an answer, the most pressing first. -->
<script lang="ts">
  import AboveSheets from '$kit/AboveSheets.svelte';
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { saveFile } from '$kit/device';
  import { t } from '$kit/i18n.svelte';
  import { announce, moveToast } from '$kit/notices.svelte';
  import { backend } from '../backend/backend';
  import { gameInfo } from '../common/catalogue';
  import { attempt } from '../common/failures';
  import StorageWarning from '../common/site/StorageWarning.svelte';
  import { isByDays } from '../common/time';
  import DaysOffers from './DaysOffers.svelte';
  import { NotifyBanner } from './deferred';
  import KakaoOffer from './KakaoOffer.svelte';
  import type { PersonalNotices } from './personal-notices.svelte';
  import SeatNotice from './SeatNotice.svelte';
  import type { TableSession } from './session.svelte';
  import Votes from './Votes.svelte';

  interface Props {
    session: TableSession;
    notices: PersonalNotices;
    onfindseat: () => void;
    /** Where there is no room beside the board, they lie over its picture, so that no control moves. */
    floating?: boolean;
  }

  const { session, notices, onfindseat, floating = false }: Props = $props();
  const { live, table, seats } = $derived(session);
  const playing = $derived(table.status === 'playing' && !live.television);
  const notice = $derived(notices.texts.join('\n'));
  const withStandIn = $derived(seats.findIndex((seat, at) => seat.isMine && seat.isBot && !table.seats[at]?.resigned));
  const hasLostSeat = $derived((table.was_removed || table.was_freed || table.can_take_back) && !live.television);
  const mayHaveLostSeat = $derived(
    table.seat === null &&
      !table.votes.length &&
      table.seats.some((seat) => seat.person && !seat.bot && !seat.connected),
  );
  /** Notifications can wait while something else needs an answer, so that the board stays in sight. */
  const isPressed = $derived(Boolean(notice) || withStandIn >= 0 || table.votes.some(({ can_answer }) => can_answer));
  const dismissed = $state({ kakao: false, findSeat: false, lostSeat: false });
  let height = $state(0);

  /** Under the bar, and under the players' counts where the board has them along its top. */
  function place(banners: HTMLElement): void {
    if (!floating || !height) return;
    const edges = [...document.querySelectorAll('header, [data-counts]')].map((each) => each.getBoundingClientRect());
    const top = Math.max(0, ...edges.map(({ bottom }) => bottom).filter((bottom) => bottom < innerHeight * 0.55));
    banners.style.setProperty('--top', `${top}px`);
    moveToast();
  }

  async function saveRecord(): Promise<void> {
    saveFile(await live.api.record(), `${table.game}.hanpan`);
  }

  $effect(() => {
    if (notice) announce(notice);
  });
  $effect(() => {
    if (!hasLostSeat) dismissed.lostSeat = false;
  });
</script>

<section class={{ floating }} aria-label={t('page.notices')} bind:offsetHeight={height} {@attach place}>
  <AboveSheets>
    {#if hasLostSeat && !dismissed.lostSeat}
      <SeatNotice {live} {table} ondismiss={() => (dismissed.lostSeat = true)} />
    {/if}
    {#if notice}
      <Banner text={notice}><Button onclick={notices.dismiss}>{t('page.ok')}</Button></Banner>
    {/if}
    <StorageWarning>
      {#if table.is_over || !gameInfo(table.game)?.has_secrets}
        <Button onclick={() => attempt(saveRecord)}>{t('page.record.download')}</Button>
      {/if}
    </StorageWarning>
    <Votes {live} {table} above={String([hasLostSeat, dismissed.lostSeat, notice])} />
  </AboveSheets>
  {#if isByDays(table) && table.seat !== null}<DaysOffers {session} />{/if}
  {#if playing && withStandIn >= 0}
    <Banner text={t(table.is_paused ? 'page.seat.paused' : 'page.seat.bot_plays', { name: seats[withStandIn]?.name })}>
      <Button kind="primary" onclick={() => attempt(() => live.api.comeBack(withStandIn))}>
        {t('page.seat.return')}
      </Button>
    </Banner>
  {:else if playing && mayHaveLostSeat && !hasLostSeat && !dismissed.findSeat}
    <Banner text={t('page.find_seat.offer')} ondismiss={() => (dismissed.findSeat = true)}>
      <Button onclick={onfindseat}>{t('page.find_seat')}</Button>
    </Banner>
  {:else if playing && !hasLostSeat && !dismissed.kakao}
    <KakaoOffer {live} ondismiss={() => (dismissed.kakao = true)} />
  {/if}
  {#if playing && backend.push && !isPressed}<NotifyBanner {table} />{/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  section:has(:global(.banner)) {
    padding: 6px;
  }
  .floating {
    position: fixed;
    inset: var(--top, 0) 0 auto;
    z-index: 25;
    max-width: 34rem;
    max-height: calc(100dvh - var(--top, 0px));
    margin: auto;
    overflow-y: auto;
  }
</style>
