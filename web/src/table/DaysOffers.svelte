<!-- @component What a player of a game by days is offered: fewer empty turns, a bot for the absent, and their next table. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { attempt } from '../common/failures';
  import NextTable from './NextTable.svelte';
  import { canAskForBot, mayAutomateOnlyMoves } from './seats';
  import type { TableSession } from './session.svelte';
  import { withStakes } from './votes';

  const { session }: { session: TableSession } = $props();
  const { live, table, seats } = $derived(session);
  const { seat, turn } = $derived(table);
  const hasOnlyMove = $derived(session.canAct && table.legal_moves.length === 1 && mayAutomateOnlyMoves(table));
  const moverIsAbsent = $derived(
    turn !== null &&
      canAskForBot(table, turn) &&
      !seats[turn]?.isMine &&
      !table.votes.some((vote) => vote.kind === 'replace' && vote.seat === turn),
  );
  const absence = $derived(table.settings.turn_seconds ? 'page.seat.timed_out' : 'page.seat.idle_week');
  const dismissed = $state({ onlyMove: false, absent: false });
</script>

{#if hasOnlyMove && seat !== null && !dismissed.onlyMove}
  <Banner
    text={`${t('page.only_moves.offer')} ${t('page.only_moves.hint')}`}
    ondismiss={() => (dismissed.onlyMove = true)}
  >
    <Button onclick={() => attempt(() => live.api.setOnlyMoves(seat, true))}>{t('page.only_moves.accept')}</Button>
  </Banner>
{:else if moverIsAbsent && turn !== null && !dismissed.absent}
  <Banner
    text={withStakes(t(absence, { name: seats[turn]?.name }), table, turn)}
    ondismiss={() => (dismissed.absent = true)}
  >
    <Button onclick={() => attempt(() => live.api.startVote({ kind: 'replace', seat: turn }))}>
      {t('page.seat.replace')}
    </Button>
  </Banner>
{/if}
<NextTable {session} />
