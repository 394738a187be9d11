<!-- @component A field for each player's name. One left empty stands for the player's number. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import TextField from '$kit/TextField.svelte';
  import { MAX_NAME_LENGTH } from '$kit/typed-names';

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
