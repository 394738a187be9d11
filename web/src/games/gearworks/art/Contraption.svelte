<script lang="ts">
  import './art.css';
  import BellContraptions from './BellContraptions.svelte';
  import LensContraptions from './LensContraptions.svelte';
  import MagnetContraptions from './MagnetContraptions.svelte';
  import OwnersContraptions, { OWNERS_PLANS } from './OwnersContraptions.svelte';
  import PropellerContraptions from './PropellerContraptions.svelte';
  import SpringContraptions from './SpringContraptions.svelte';

  /** Each illustration holds its two parts, and one that it `lacks` is drawn faint. */
  const { plan, lacks }: { plan: string; lacks?: string } = $props();

  const FAMILIES = {
    A: SpringContraptions,
    B: BellContraptions,
    C: LensContraptions,
    D: PropellerContraptions,
    E: MagnetContraptions,
  };
  const Family = $derived(
    OWNERS_PLANS.includes(plan)
      ? OwnersContraptions
      : FAMILIES[(plan === 'A+E' ? 'E' : plan.charAt(0)) as keyof typeof FAMILIES],
  );
</script>

<svg class="gw-art" viewBox="0 0 64 64" aria-hidden="true" style={lacks && `--part-${lacks}: 0.2`}>
  <Family {plan} />
</svg>
