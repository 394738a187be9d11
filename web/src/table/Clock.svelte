<script lang="ts">
  import { t } from '$kit/i18n.svelte';

  /** `deadline` is by `performance.now()`. */
  const { deadline }: { deadline: number } = $props();
  const [MINUTE, HOUR, URGENT] = [60, 3600, 10];
  let tick = $state(0);
  const seconds = $derived(Math.max(0, Math.ceil((deadline - Math.max(tick, performance.now())) / 1000)));
  const text = $derived(
    seconds >= HOUR
      ? t('page.hours', { count: Math.round(seconds / HOUR) })
      : `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`,
  );

  $effect(() => {
    const timer = setInterval(() => (tick = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ urgent: seconds <= URGENT }}>
  <span class="sr-only">{t('page.clock.left')}</span>
  {text}
</span>

<style>
  [role='timer'] {
    flex: none;
    padding: 0 5px;
    border-radius: 6px;
    background: #0003;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  .urgent[role='timer'] {
    background: #ab2323;
    color: #fff;
  }
</style>
