<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Choice from '$kit/Choice.svelte';
  import { backend } from '../../backend/backend';
  import { clockText } from '../../common/names';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
  // A day's clock needs a server to keep it running.
  const CLOCKS = [null, 30, 60, 180, ...(backend.local ? [] : [24 * 3600])];
</script>

<section class="hp-card hp-stack">
  <h2>{t('page.setup.table')}</h2>
  {#if draft.seats.length > 1 && !draft.start}
    <Choice
      legend={t('page.order')}
      values={[false, true]}
      value={draft.shuffle}
      text={(shuffle) => t(shuffle ? 'page.order.random' : 'page.order.fixed')}
      onchange={(shuffle) => (draft.shuffle = shuffle)}
    />
  {/if}
  <Choice
    legend={t('page.clock')}
    values={CLOCKS}
    value={draft.turnSeconds}
    text={clockText}
    hint={t(draft.turnSeconds ? 'page.clock.hint' : 'page.clock.none.hint')}
    onchange={(seconds) => (draft.turnSeconds = seconds)}
  />
</section>
