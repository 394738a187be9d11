<script lang="ts">
  import { session } from '../../app/session.svelte';
  import { loadCoachSentences } from '../../coach/phrases';
  import { loadStudy } from '../../games/registry';
  import { headOf } from '../../practice/calls';
  import { linkedGame } from '../../practice/links';
  import Opening from '../../practice/Opening.svelte';
  import { usualShape } from '../../practice/TableShape.svelte';
  import Analysis from './Analysis.svelte';
  import { Analyst } from './analyst.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const [usual, linked] = [session.game(parts[0] ?? ''), await linkedGame()];
    const record = linked?.record ?? (usual && headOf(usual.id, usualShape(usual).players));
    if (!record) return undefined;
    const analyst = await Analyst.open(record, linked?.names, linked?.at);
    const [info, { id }] = [session.game(analyst.practice.id), analyst.practice];
    const [study] = await Promise.all([loadStudy(id), loadCoachSentences(id)]);
    return info && { analyst, info, study };
  }
</script>

<Opening needs={open()}>
  {#snippet children(needs)}<Analysis {...needs} />{/snippet}
</Opening>
