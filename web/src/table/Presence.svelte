<!-- @component Under a seat's name: who plays it, and whether they are here. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../backend/backend';
  import type { Table } from '../backend/types';
  import { opponentFor } from '../common/bots';
  import { isByDays } from '../common/time';

  const { table, index }: { table: Table; index: number } = $props();
  const seat = $derived(table.seats[index]);
  const rating = $derived(opponentFor(seat?.bot ?? null)?.ratings[table.game]);
  const hasPresence = !backend.local;
  const away = $derived(isByDays(table) ? 'page.seat.offline' : 'page.seat.away');
  const facts = $derived(
    [
      table.my_seats.includes(index) && t('page.seat.mine'),
      hasPresence && seat?.host && t('page.seat.host'),
      seat?.awaited && t('page.seat.awaited'),
      hasPresence && seat?.person && !seat.awaited && t(seat.connected ? 'page.seat.connected' : away),
      seat?.resigned && t(seat.forfeited ? 'page.seat.forfeited' : 'page.seat.resigned'),
      seat?.bot && !seat.resigned && (seat.person ? t('page.seat.stand_in') : t('page.seat.bot', { level: seat.bot })),
      !seat?.person && rating && t('page.rating', { rating }),
      seat?.hints && t('page.seat.hints'),
      table.games_played > 0 && seat?.name && t('page.wins', { count: seat.wins }),
    ].filter(Boolean),
  );
</script>

<span
  class={['hp-hint', { person: hasPresence && seat?.person, here: hasPresence && seat?.connected && !seat.awaited }]}
>
  {facts.join(' · ')}
</span>

<style>
  span {
    display: block;
    font-size: 0.8rem;
  }
  .person::before {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 5px;
    border: 1.5px solid;
    border-radius: 50%;
    content: '';
  }
  .person.here::before {
    background: currentcolor;
    color: var(--good);
  }
</style>
