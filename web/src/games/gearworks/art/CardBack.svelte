<!-- @component The back of a gear card. It fills its parent. -->
<script lang="ts">
  import { cog } from './cogs';
</script>

<svg viewBox="-22 -22 44 44" aria-hidden="true"><path d={cog(15, 10, 3.5)} /><circle r="5" /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    background: #5a3519;
    box-shadow:
      inset 0 0 0 1px #2a170a,
      inset 0 0 0 2.5px #d9a84e88;
    fill: none;
    stroke: #d9a84e;
    stroke-width: 1.5;
  }
</style>
