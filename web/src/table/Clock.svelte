<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import type { Table } from '../backend/types';
  import { HOUR, isByDays, MINUTE, timeLeftText, urgentSeconds } from '../common/time';

  interface Props {
    table: Table;
    /** They were left at `since`, by `performance.now()`: the device's own clock may be wrong. */
    seconds: number;
    since: number;
    paused?: boolean;
  }

  const { table, seconds, since, paused = false }: Props = $props();
  let tick = $state(0);
  const passed = $derived(paused ? 0 : (Math.max(tick, performance.now()) - since) / 1000);
  const left = $derived(Math.max(0, Math.ceil(seconds - passed)));
  const text = $derived(
    left >= HOUR || isByDays(table)
      ? timeLeftText(left)
      : `${Math.floor(left / MINUTE)}:${String(left % MINUTE).padStart(2, '0')}`,
  );
  const urgent = $derived(left <= urgentSeconds(table) && !paused);

  $effect(() => {
    const timer = setInterval(() => (tick = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ urgent }} title={paused ? t('page.clock.paused') : undefined}>
  <span class="sr-only">{t(paused ? 'page.clock.paused' : 'page.clock.left')}</span>
  {#if paused}<Icon name="pause" />{/if}
  {text}
</span>

<style>
  [role='timer'] {
    display: inline-flex;
    flex: none;
    align-items: center;
    padding: 0 5px;
    border-radius: 6px;
    background: #0003;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }
  .urgent[role='timer'] {
    background: #ab2323;
    color: #fff;
  }
</style>
