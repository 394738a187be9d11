<!-- @component A table's options in plain words. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { gameInfo } from '../common/catalogue';

  interface Props {
    game: string;
    options: Record<string, unknown>;
    /** The players' names, to go with the options that have a value for each seat. An open seat has none. */
    names?: (string | null | undefined)[];
  }

  const { game, options, names = [] }: Props = $props();

  function textOf(name: string, values: unknown[]): string {
    const key = `${game}.option.${name}`;
    const option = gameInfo(game)?.options.find((each) => each.name === name);
    if (option?.cards.length) return t(`${key}.cards`, { count: values.length });
    const texts = values.map((each) => t(`${key}.${String(each)}`));
    if (!option?.per_seat) return texts.join(', ');
    return texts
      .map((text, seat) => `${names[seat] || t('page.setup.seat', { number: seat + 1 })} (${text})`)
      .join(', ');
  }
</script>

<ul class="hp-list hp-hint">
  {#each Object.entries(options) as [name, value] (name)}
    <li><strong>{t(`${game}.option.${name}`)}:</strong> {textOf(name, [value].flat())}</li>
  {/each}
</ul>
