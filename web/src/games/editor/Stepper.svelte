<!-- @component A small count, between a button for one fewer and a button for one more. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';

  interface Props {
    label: string;
    value: number;
    most?: number;
    onchange: (value: number) => void;
  }

  const { label, value, most = Infinity, onchange }: Props = $props();
</script>

<div class="hp-row">
  <span class="hp-grow">{label}</span>
  <Button
    icon="minus"
    label={t('analysis.fewer', { label })}
    disabled={value <= 0}
    onclick={() => onchange(value - 1)}
  />
  <output aria-label={label}>{value}</output>
  <Button
    icon="plus"
    label={t('analysis.more', { label })}
    disabled={value >= most}
    onclick={() => onchange(value + 1)}
  />
</div>

<style>
  div {
    gap: 4px;
    width: 100%;
    touch-action: manipulation;
  }
  output {
    min-width: 1.6em;
    font-weight: 700;
    text-align: center;
  }
</style>
