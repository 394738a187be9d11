<script lang="ts">
  import { setLanguage, t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import { changeSettings, LANGUAGES, settings } from '$kit/settings.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import Choice from '$kit/Choice.svelte';
  import { attempt } from './failures';
  import GameSwitches from './GameSwitches.svelte';
  import { allowNotifications, canNotify } from '$kit/notifications';
  import SpeedChoice from '$kit/SpeedChoice.svelte';
  import Switch from '$kit/Switch.svelte';

  /** `switches` are the open game's own settings, as they stand. */
  const { switches = {}, onclose }: { switches?: Record<string, boolean>; onclose: () => void } = $props();

  async function setNotify(notify: boolean): Promise<void> {
    changeSettings({ notify });
    if (!notify || (await allowNotifications())) return;
    changeSettings({ notify: false });
    toast(t('page.settings.notify.refused'));
  }
</script>

<Sheet title={t('page.settings')} {onclose}>
  <div class="hp-stack">
    <Choice
      legend={t('page.settings.language')}
      values={LANGUAGES}
      value={settings.language}
      text={(language) => t(`page.language.${language}`)}
      onchange={(language) => attempt(() => setLanguage(language))}
    />
    <Choice
      legend={t('page.settings.theme')}
      values={['auto', 'light', 'dark'] as const}
      value={settings.theme}
      text={(theme) => t(`page.theme.${theme}`)}
      onchange={(theme) => changeSettings({ theme })}
    />
    <SpeedChoice />
    <div>
      {#each ['sound', 'stillness', 'confirm', 'warnings'] as const as name (name)}
        <Switch
          label={t(`page.settings.${name}`)}
          on={settings[name]}
          onchange={(on) => changeSettings({ [name]: on })}
        />
      {/each}
      <GameSwitches {switches} />
      {#if canNotify}
        <Switch label={t('page.settings.notify')} on={settings.notify} onchange={setNotify} />
      {:else}
        <p class="hp-hint">{t('page.settings.notify.unavailable')}</p>
      {/if}
    </div>
  </div>
</Sheet>
