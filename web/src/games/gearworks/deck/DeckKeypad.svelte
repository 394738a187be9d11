<!-- @component The keypad that adds a contraption to a deck. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Pad from '../pads/Pad.svelte';
  import PlanKeys from '../pads/PlanKeys.svelte';
  import { isRow, partsOf } from '../pieces';

  const { possible, onpick }: { possible: string[]; onpick: (card: string) => void } = $props();
  const parts = $derived([...new Set(possible.flatMap(partsOf))].sort());
  const lines = $derived([...parts.filter((part) => !isRow(part)), ...parts.filter(isRow)]);
</script>

<Pad title={t('gearworks.deck.keys')}><PlanKeys {lines} free={possible} {onpick} /></Pad>
