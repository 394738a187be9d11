<!-- @component One seat's fields in a set-up, under its figure and its name, which can be changed. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { MAX_NAME_LENGTH } from '$kit/typed-names';
  import type { Snippet } from 'svelte';

  interface Props {
    seat: number;
    /** Empty for a player who goes by their number. */
    name: string | undefined;
    figure: Snippet;
    children: Snippet;
  }

  let { seat, name = $bindable(), figure, children }: Props = $props();
  const usual = $derived(t('player', { number: seat + 1 }));
</script>

<div class="hp-fields" role="group" aria-label={name || usual}>
  <div class="hp-row name">
    {@render figure()}
    <input
      class="hp-field"
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      aria-label={t('analysis.name', { number: seat + 1 })}
      placeholder={usual}
      bind:value={name}
    />
  </div>
  {@render children()}
</div>

<style>
  .hp-fields {
    padding-top: 12px;
    border-top: 2px solid var(--line-strong);
  }
  .name {
    width: 100%;
  }
  input {
    font-weight: 600;
  }
</style>
