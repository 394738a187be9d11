<!-- @component A field for each player's name. One left empty stands for the player's number. -->
<script lang="ts" module>
  import { t } from '$kit/i18n.svelte';

  const MAX_NAME_LENGTH = 40;

  export function filledIn(names: string[]): string[] {
    return names.map((name, seat) => name.trim() || t('player', { number: seat + 1 }));
  }
</script>

<script lang="ts">
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import TextField from '$kit/TextField.svelte';

  let { names = $bindable(), count }: { names: string[]; count: number } = $props();
</script>

{#each { length: count }, seat (seat)}
  <div class="hp-row">
    <PlayerBadge {seat} size={28} />
    <TextField
      label={t('player', { number: seat + 1 })}
      maxlength={MAX_NAME_LENGTH}
      bind:value={() => names[seat] ?? '', (name) => (names[seat] = name)}
    />
  </div>
{/each}
