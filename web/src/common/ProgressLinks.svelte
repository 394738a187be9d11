<!-- @component The ways to the player's profile and to the ladder: those of one `game`, or else of the one played last. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';

  const { game, kind }: { game?: string; kind?: 'quiet' } = $props();
  const part = $derived(game ? `/${game}` : '');
</script>

<div class="hp-buttons">
  <Button {kind} icon="chart" href="profile{part}">{t('page.profile')}</Button>
  <Button {kind} icon="trophy" href="ladder{part}">{t('page.ladder')}</Button>
</div>
