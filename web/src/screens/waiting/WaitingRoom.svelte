<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { announce } from '$kit/notices.svelte';
  import { sound } from '$kit/sound';
  import type { Table } from '../../api/types';
  import Cover from '../../app/Cover.svelte';
  import { clockText, gameName } from '../../app/names';
  import Page from '../../app/Page.svelte';
  import type { Game } from '../../games/contract';
  import HandoverSheet from '../../table/HandoverSheet.svelte';
  import Invite from '../../table/Invite.svelte';
  import KakaoOffer from '../../table/KakaoOffer.svelte';
  import type { LiveTable } from '../../table/live.svelte';
  import Log from '../../table/Log.svelte';
  import { sentence } from '../../table/log';
  import Rules from '../../table/Rules.svelte';
  import { seatsOf } from '../../table/seats';
  import Talk from '../../table/Talk.svelte';
  import Votes from '../../table/Votes.svelte';
  import NextStep from './NextStep.svelte';
  import WaitingSeat from './WaitingSeat.svelte';

  const { live, game, table }: { live: LiveTable; game: Game; table: Table } = $props();
  const seats = $derived(seatsOf(table));
  const visitor = $derived(table.seat === null && !live.television);
  let movingDevice = $state(false);

  $effect(() => {
    live.watcher = (changed, arrival) => {
      if (arrival !== 'live' || changed.events.length === 0) return;
      sound('chat');
      for (const entry of changed.events) announce(sentence(entry, changed.game, seatsOf(changed)));
    };
  });
</script>

<Page title={gameName(table.game)} lead={t(live.state === 'down' ? 'page.connection.down' : 'page.waiting')}>
  <KakaoOffer {live} />
  <Votes {live} {table} />
  <div class="hp-columns">
    <section class="hp-card hp-stack">
      <h2>{t('page.setup.seats')}</h2>
      {#if !live.television}<NextStep {live} {table} />{/if}
      <ol class="hp-list hp-stack seats">
        {#each table.seats.keys() as index (index)}<WaitingSeat {live} {game} {table} {index} />{/each}
      </ol>
      {#if table.seat !== null}
        <Button kind="quiet" icon="phone" onclick={() => (movingDevice = true)}>{t('page.handover')}</Button>
      {/if}
    </section>
    {#if !visitor}
      <section class={['hp-card hp-stack', { urgent: table.is_host && table.seats.some(({ name }) => name === null) }]}>
        <h2>{t('page.invite')}</h2>
        <Invite {live} />
      </section>
    {/if}
    <section class="hp-card hp-stack">
      {#if visitor}<div class="cover"><Cover game={table.game} /></div>{/if}
      <h2>{t('page.rules')}</h2>
      <p>{t(`${table.game}.story`)}</p>
      <div class="hp-hint">
        <Rules game={table.game} options={table.options} />
        <p>
          <strong>{t('page.order')}:</strong>
          {t(table.settings.shuffle ? 'page.order.random' : 'page.order.fixed')}
        </p>
        <p><strong>{t('page.clock')}:</strong> {clockText(table.settings.turn_seconds)}</p>
      </div>
    </section>
    <section class="hp-card talk">
      <h2>{t('page.chat')}</h2>
      <Log entries={live.log} game={table.game} {seats} />
      {#if !live.television}<Talk {live} />{/if}
    </section>
  </div>
</Page>

{#if movingDevice}<HandoverSheet {live} onclose={() => (movingDevice = false)} />{/if}

<style>
  .seats {
    gap: 6px;
  }
  .cover {
    border-radius: var(--radius);
  }
  .talk {
    display: flex;
    flex-direction: column;
    max-height: 22rem;
  }
  /* Sending the link is the host's first job, so on a phone it comes first. */
  .urgent {
    order: -1;
  }
</style>
