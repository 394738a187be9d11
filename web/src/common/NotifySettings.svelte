<!-- @component The switch for notifications, and under it what they will do here, or why they can't. -->
<script lang="ts">
  import { loadMessages, t } from '$kit/i18n.svelte';
  import { canNotify } from '$kit/notifications';
  import { isQuickTunnel } from '$kit/push-support';
  import Switch from '$kit/Switch.svelte';
  import { push } from './push.svelte';

  let isAsking = $state(false);

  async function turnOn(): Promise<void> {
    isAsking = true;
    await push.turnOn().finally(() => (isAsking = false));
  }
</script>

{#if canNotify}
  <Switch
    label={t('page.settings.notify')}
    on={isAsking || push.isOn}
    onchange={(on) => (on ? turnOn() : push.turnOff())}
  />
{:else}
  <p class="label">{t('page.settings.notify')}</p>
{/if}
{#await loadMessages('notify') then}
  <p class="hp-hint" aria-live="polite">
    {t(push.problem ? `notify.problem.${push.problem}` : 'notify.what')}
    {#if !push.problem && isQuickTunnel()}{t('notify.tunnel')}{/if}
  </p>
{/await}

<style>
  .label {
    margin-top: 10px;
  }
</style>
