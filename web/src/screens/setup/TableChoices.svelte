<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Choice from '$kit/Choice.svelte';
  import { backend } from '../../backend/backend';
  import { clockText, DAY } from '../../common/time';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const LIVE_CLOCKS = [null, 30, 60, 180];
  const CLOCKS_BY_DAYS = [DAY, 3 * DAY, 7 * DAY, null];
  const LIVE_HINTS = { limited: 'page.clock.hint', unlimited: 'page.clock.none.hint' };
  const HINTS_BY_DAYS = { limited: 'page.clock.days.hint', unlimited: 'page.clock.days.none.hint' };
  const hint = $derived((draft.byDays ? HINTS_BY_DAYS : LIVE_HINTS)[draft.turnSeconds ? 'limited' : 'unlimited']);

  function choosePace(byDays: boolean): void {
    [draft.byDays, draft.turnSeconds] = [byDays, byDays ? 3 * DAY : null];
  }
</script>

<section class="hp-card hp-stack">
  <h2>{t('page.setup.table')}</h2>
  <!-- A game by days needs a server to keep it running. -->
  {#if !backend.local}
    <Choice
      legend={t('page.pace')}
      values={[false, true]}
      value={draft.byDays}
      text={(byDays) => t(byDays ? 'page.pace.days' : 'page.pace.live')}
      hint={draft.byDays ? t('page.pace.days.hint') : undefined}
      onchange={choosePace}
    />
  {/if}
  <Choice
    legend={t('page.clock')}
    values={draft.byDays ? CLOCKS_BY_DAYS : LIVE_CLOCKS}
    value={draft.turnSeconds}
    text={clockText}
    hint={t(hint)}
    onchange={(seconds) => (draft.turnSeconds = seconds)}
  />
  {#if draft.seats.length > 1 && !draft.start}
    <Choice
      legend={t('page.order')}
      values={[false, true]}
      value={draft.shuffle}
      text={(shuffle) => t(shuffle ? 'page.order.random' : 'page.order.fixed')}
      onchange={(shuffle) => (draft.shuffle = shuffle)}
    />
  {/if}
</section>
