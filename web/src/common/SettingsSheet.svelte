<script lang="ts">
  import { isStaticSite } from '$kit/address';
  import { setLanguage, t } from '$kit/i18n.svelte';
  import { changeSettings, LANGUAGES, settings } from '$kit/settings.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import Choice from '$kit/Choice.svelte';
  import { backend } from '../backend/backend';
  import { attempt } from './failures';
  import GameSwitches from './GameSwitches.svelte';
  import NotifySettings from './NotifySettings.svelte';
  import SpeedChoice from '$kit/SpeedChoice.svelte';
  import Switch from '$kit/Switch.svelte';
  import { site } from './site/site.svelte';
  import StorageSettings from './site/StorageSettings.svelte';

  /** `switches` are the open game's own settings, as they stand. */
  const { switches = {}, onclose }: { switches?: Record<string, boolean>; onclose: () => void } = $props();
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
      {#if !isStaticSite()}<NotifySettings />{/if}
    </div>
    {#if site.local && backend.local}<StorageSettings local={backend.local} onimported={onclose} />{/if}
  </div>
</Sheet>
