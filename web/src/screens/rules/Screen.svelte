<!-- @component A game's rules away from any table, under the options that the reader picks. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import { backend } from '../../backend/backend';
  import type { GameInfo } from '../../backend/types';
  import { gameInfo } from '../../common/catalogue';
  import { attempt } from '../../common/failures';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { site } from '../../common/site/site.svelte';
  import { loadStudy } from '../../games/registry';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { Line } from '../../practice/line.svelte';
  import GameConfigForm, { usualConfig, type GameConfig } from '../../practice/GameConfigForm.svelte';
  import { recordHeader } from '../../practice/record-header';

  const { parts }: { parts: string[] } = $props();
  const info = untrack(() => gameInfo(parts[0] ?? ''));

  let line = $state.raw<Line>();

  async function show(id: string, { players, options }: GameConfig): Promise<void> {
    if (await site.waitForEngine()) line = await Line.open(recordHeader(id, players, options));
  }

  async function showUsual(game: GameInfo): Promise<void> {
    if (backend.local) line = await Line.of(await backend.local.example(game.id));
    else await show(game.id, usualConfig(game));
  }

  async function open() {
    if (!info) return undefined;
    const [study] = await Promise.all([loadStudy(info.id), showUsual(info)]);
    return { info, study };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ info, study })}
    <Page title={gameName(info.id)} lead={t('page.how_to_play')} game={info.id}>
      {#if line}
        {const { scene, opened, game } = $derived(line)}
        <div class="hp-columns">
          <section class="hp-card hp-stack">
            <Button kind="primary" icon="cap" href="learn/{info.id}">{t('practice.learn_by_playing')}</Button>
            <h2>{t('page.how_to_play')}</h2>
            <study.Rulebook {scene} />
          </section>
          <section class="hp-card hp-stack">
            <h2>{t('page.rules')}</h2>
            <GameConfigForm
              {info}
              config={{ players: opened.seats.length, options: opened.options }}
              onchange={(config) => attempt(() => show(info.id, config))}
            />
            <h2>{t(`${info.id}.reference`)}</h2>
            <game.Reference {scene} />
          </section>
        </div>
      {/if}
    </Page>
  {/snippet}
</WhenLoaded>
