<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Logo from './Logo.svelte';
  import EngineProgress from './site/EngineProgress.svelte';

  const { text = t('page.loading') }: { text?: string } = $props();
</script>

<main>
  <Logo />
  <h1 class="hp-hint">{text}</h1>
  <div><EngineProgress /></div>
</main>

<style>
  main {
    display: grid;
    gap: 14px;
    place-content: center;
    justify-items: center;
    height: 100dvh;
  }
  div {
    width: min(20rem, 90vw);
  }
</style>
