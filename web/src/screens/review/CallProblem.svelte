<!-- @component Why a call has failed, and a button that makes all failed calls again at once. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { retries } from './answers.svelte';

  const { text }: { text: string | undefined } = $props();
</script>

{#if text}
  <div class="hp-row">
    <p class="hp-grow" role="alert">{text}</p>
    <Button onclick={() => (retries.count += 1)}>{t('page.retry')}</Button>
  </div>
{/if}

<style>
  div {
    font-size: 0.875rem;
  }

  p {
    color: var(--bad);
  }
</style>
