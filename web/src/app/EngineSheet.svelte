<!-- @component The wait for the static site's engine, after a tap that needs it. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import EngineProgress from '../common/site/EngineProgress.svelte';
  import { site } from '../common/site/site.svelte';

  const { ondone }: { ondone: (isReady: boolean) => void } = $props();

  $effect(() => {
    if (site.local?.engine === 'ready') ondone(true);
  });
</script>

<Sheet title={t('site.engine.wait')} onclose={() => ondone(false)}><EngineProgress /></Sheet>
