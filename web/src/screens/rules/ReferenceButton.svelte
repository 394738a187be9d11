<!-- @component Opens the game's reference card for these players and options. Unlike the rules, it needs a position. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { backend } from '../../backend/backend';
  import type { GameInfo } from '../../backend/types';
  import { attempt } from '../../common/failures';
  import { site } from '../../common/site/site.svelte';
  import { usualConfig, type GameConfig } from '../../practice/GameConfigForm.svelte';
  import { Line } from '../../practice/line.svelte';
  import { recordHeader } from '../../practice/record-header';
  import { rulesPath } from '../../practice/rules-address';

  const { info, config }: { info: GameInfo; config: GameConfig } = $props();

  let line = $state.raw<Line>();

  async function opening(): Promise<Line | undefined> {
    const isUsual = rulesPath(info, config) === rulesPath(info, usualConfig(info));
    if (backend.local && isUsual) return Line.of(await backend.local.example(info.id));
    if (await site.waitForEngine()) return Line.open(recordHeader(info.id, config.players, config.options));
  }

  async function open(): Promise<void> {
    const asked = config;
    const answer = await opening();
    if (asked === config) line = answer;
  }
</script>

<Button icon="card" onclick={() => attempt(open)}>{t(`${info.id}.reference`)}</Button>

{#if line}
  <Sheet title={t(`${info.id}.reference`)} wide onclose={() => (line = undefined)}>
    <line.game.Reference scene={line.scene} />
  </Sheet>
{/if}
