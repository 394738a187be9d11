<script lang="ts">
  import './art.css';
  import BellMachines from './BellMachines.svelte';
  import LensMachines from './LensMachines.svelte';
  import MagnetMachines from './MagnetMachines.svelte';
  import PropellerMachines from './PropellerMachines.svelte';
  import SpringMachines from './SpringMachines.svelte';

  /** Each picture holds its two parts, and one that it `lacks` is drawn faint. */
  const { plan, lacks }: { plan: string; lacks?: string } = $props();

  const FAMILIES = { A: SpringMachines, B: BellMachines, C: LensMachines, D: PropellerMachines, E: MagnetMachines };
  const Family = $derived(FAMILIES[(plan === 'A+E' ? 'E' : plan.charAt(0)) as keyof typeof FAMILIES]);
</script>

<svg class="gw-art" viewBox="0 0 64 64" aria-hidden="true" style={lacks && `--part-${lacks}: 0.2`}>
  <Family {plan} />
</svg>
