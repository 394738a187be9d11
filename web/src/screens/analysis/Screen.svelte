<script lang="ts">
  import { loadCoachMessages } from '../../coach/phrases';
  import { gameInfo } from '../../common/catalogue';
  import { loadStudy } from '../../games/registry';
  import { linkedGame } from '../../practice/links';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { usualConfig } from '../../practice/GameConfigForm.svelte';
  import { recordHeader } from '../../practice/record-header';
  import Analysis from './Analysis.svelte';
  import { AnalysisState } from './analysis-state.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const [usual, linked] = [gameInfo(parts[0] ?? ''), await linkedGame()];
    const record = linked?.record ?? (usual && recordHeader(usual.id, usualConfig(usual).players));
    if (!record) return undefined;
    const analysisState = await AnalysisState.open(record, linked?.players, linked);
    const [info, { id }] = [gameInfo(analysisState.line.id), analysisState.line];
    const [study] = await Promise.all([loadStudy(id), loadCoachMessages(id)]);
    return info && { analysisState, info, study };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(loaded)}<Analysis {...loaded} />{/snippet}
</WhenLoaded>
