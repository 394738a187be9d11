<!-- @component A table's options in plain words. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { gameInfo } from '../common/catalogue';

  const { game, options }: { game: string; options: Record<string, unknown> } = $props();

  function textOf(name: string, values: unknown[]): string {
    const key = `${game}.option.${name}`;
    const isDeck = gameInfo(game)?.options.some((option) => option.name === name && option.cards.length);
    return isDeck
      ? t(`${key}.cards`, { count: values.length })
      : values.map((each) => t(`${key}.${String(each)}`)).join(', ');
  }
</script>

<ul class="hp-list hp-hint">
  {#each Object.entries(options) as [name, value] (name)}
    <li><strong>{t(`${game}.option.${name}`)}:</strong> {textOf(name, [value].flat())}</li>
  {/each}
</ul>
