<!-- @component Who is here, the group's tally, and what can be done about a seat. -->
<script lang="ts">
  import BotFace from '$kit/BotFace.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { EASY_BOT } from '../common/bots';
  import { attempt } from '../common/failures';
  import ConfirmSheet, { type Confirmation } from './ConfirmSheet.svelte';
  import SeatAvatar from './SeatAvatar.svelte';
  import HintSwitch from './HintSwitch.svelte';
  import Presence from './Presence.svelte';
  import { reach } from './reach.svelte';
  import SeatCode from './SeatCode.svelte';
  import { canAskForBot, canFindSeat, leavingPauses } from './seats';
  import type { TableSession } from './session.svelte';
  import TellTurn from './TellTurn.svelte';

  const { session, onclose, onfindseat }: { session: TableSession; onfindseat: () => void; onclose: () => void } =
    $props();
  const { live, game, table, seats } = $derived(session);
  const playing = $derived(table.status === 'playing' && !live.television);
  let confirmation = $state<Confirmation>();

  function leave(seat: number): void {
    const unrated = leavingPauses(table, seat) ? 'page.seat.leave.pauses' : 'page.seat.leave.hint';
    const text = t(table.settings.rated && table.can_resign ? 'page.rated.leave' : unrated);
    confirmation = { title: t('page.seat.leave'), text, act: () => live.api.leave(seat) };
  }

  function remove(seat: number, name: string): void {
    const text = t('page.seat.remove.hint', { name });
    confirmation = { title: t('page.seat.remove'), text, act: () => live.api.assignSeat(seat, EASY_BOT, true) };
  }

  function replace(seat: number, name: string): void {
    const act = () => live.api.startVote({ kind: 'replace', seat });
    if (!table.settings.rated) void closeAfter(attempt(act));
    else confirmation = { title: t('page.seat.replace'), text: t('page.rated.replace', { name }), act };
  }

  async function closeAfter(asking: Promise<boolean>): Promise<void> {
    if (await asking) onclose();
  }
</script>

<Sheet title={t('page.players')} {onclose}>
  <div class="hp-stack">
    <ul class="hp-list hp-stack">
      {#each seats as { name, isMine, isBot, face }, seat (seat)}
        <li class="hp-row">
          <SeatAvatar {game} {seat} size={34} />
          {#if face}<BotFace {face} size={34} />{/if}
          <div class="who"><strong>{name}</strong><Presence {table} index={seat} /></div>
          <HintSwitch {live} {table} index={seat} />
          {#if playing && table.seats[seat]?.person && !(isMine && table.seats[seat].resigned)}
            {#if isMine && isBot}
              <Button onclick={() => closeAfter(attempt(() => live.api.comeBack(seat)))}>
                {t('page.seat.return')}
              </Button>
            {:else if isMine}
              <Button onclick={() => leave(seat)}>{t('page.seat.leave')}</Button>
            {:else if table.seat !== null}
              {#if reach.uncalled(table) === seat}<TellTurn {table} {seat} />{/if}
              {#if canAskForBot(table, seat)}
                <Button onclick={() => replace(seat, name)}>
                  {t('page.seat.replace')}
                </Button>
              {/if}
              {#if table.is_host && !table.settings.rated}<Button onclick={() => remove(seat, name)}>
                  {t('page.seat.remove')}
                </Button>{/if}
            {/if}
          {/if}
        </li>
      {/each}
      {#if table.spectators}<li class="hp-hint">{t('page.spectators', { count: table.spectators })}</li>{/if}
    </ul>
    <SeatCode {live} {table} open />
    {#if canFindSeat(table) && !live.television}<Button onclick={onfindseat}>{t('page.find_seat')}</Button>{/if}
  </div>
</Sheet>

{#if confirmation}<ConfirmSheet {...confirmation} {onclose} />{/if}

<style>
  li {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
  li > :global(.button) {
    font-size: 0.875rem;
  }
  .who {
    flex: 1 1 7rem;
    min-width: 0;
  }
</style>
