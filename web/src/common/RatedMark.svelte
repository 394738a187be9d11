<!-- @component Marks a game as rated. It takes the colour of the text around it. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
</script>

<span>{t('page.rated.mark')}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    padding: 0 0.45em;
    border: 1px solid;
    border-radius: 1em;
    font: 600 0.7rem/1.1 var(--font);
    white-space: nowrap;
  }
</style>
