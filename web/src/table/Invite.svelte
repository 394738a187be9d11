<!-- @component The table's link, who can open it, and how to widen that. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '../app/LinkBox.svelte';
  import { session } from '../app/session.svelte';
  import type { LiveTable } from './live.svelte';

  const { live }: { live: LiveTable } = $props();
  const { reach, base_url } = session.catalogue;
</script>

<div class="hp-stack">
  <LinkBox url="{base_url}t/{live.table?.id}" qr={live.api.qrUrl} label={t('page.invite.link')} />
  <p class={['hp-hint', reach]}>
    <strong>{t(`page.reach.${reach}`)}</strong>
    {#if reach !== 'anyone'}
      <!-- Commands stand between backticks. -->
      {#each t(`page.reach.${reach}.widen`).split('`') as part, index (index)}
        {#if index % 2}<code>{part}</code>{:else}{part}{/if}
      {/each}
    {/if}
  </p>
</div>

<style>
  .computer {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--warn-bg);
    color: var(--ink);
  }
  code {
    white-space: nowrap;
  }
</style>
