<!-- @component A spark, as tall as the text around it. -->
<script lang="ts">
  const { unlit = false }: { unlit?: boolean } = $props();
</script>

<svg class={{ unlit }} viewBox="0 0 14 20" data-spark={unlit ? undefined : ''} aria-hidden="true">
  <path d="M9.5 1 1 11.5h5L4.5 19 13 8H8z" />
</svg>

<style>
  svg {
    flex: none;
    width: 0.8em;
    height: 1.15em;
    vertical-align: -0.2em;
    fill: #ffd21f;
    stroke: #5c3a00;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .unlit {
    fill: none;
    stroke: currentcolor;
    opacity: 0.4;
  }
</style>
