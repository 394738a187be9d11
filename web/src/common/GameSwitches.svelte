<!-- @component A game's own settings, such as how its squares are numbered. `switches` are from `switchesOf`. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { changeSettings, settings } from '$kit/settings.svelte';
  import Switch from '$kit/Switch.svelte';

  const { switches }: { switches: Record<string, boolean> } = $props();
</script>

{#each Object.entries(switches) as [key, on] (key)}
  <Switch label={t(key)} {on} onchange={(on) => changeSettings({ switches: { ...settings.switches, [key]: on } })} />
{/each}
