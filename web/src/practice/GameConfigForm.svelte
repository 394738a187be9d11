<!-- @component Chooses how many play, and the options apart from a deck. -->
<script lang="ts" module>
  import type { GameInfo } from '../backend/types';
  import { usualPlayerCount } from '../common/catalogue';

  export interface GameConfig {
    players: number;
    options: Record<string, unknown>;
  }

  export function usualConfig(info: GameInfo): GameConfig {
    return { players: usualPlayerCount(info), options: {} };
  }
</script>

<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Choice from '$kit/Choice.svelte';

  const { info, config, onchange }: { info: GameInfo; config: GameConfig; onchange: (config: GameConfig) => void } =
    $props();

  const common = $derived(
    info.options.filter(
      (option) => !option.per_seat && !option.cards.length && (!option.solo_only || config.players < 2),
    ),
  );

  /** The options that depend on the number of players go back to their defaults. */
  function resize(players: number): void {
    const kept = info.options.filter(
      ({ name, per_seat, solo_only }) => name in config.options && !per_seat && !solo_only,
    );
    onchange({ players, options: Object.fromEntries(kept.map(({ name }) => [name, config.options[name]])) });
  }
</script>

<Choice legend={t('page.setup.count')} values={info.players} value={config.players} text={String} onchange={resize} />
{#each common as { name, values } (name)}
  <Choice
    legend={t(`${info.id}.option.${name}`)}
    {values}
    value={String(config.options[name] ?? values[0])}
    text={(value) => t(`${info.id}.option.${name}.${value}`)}
    onchange={(value) => onchange({ ...config, options: { ...config.options, [name]: value } })}
  />
{/each}
