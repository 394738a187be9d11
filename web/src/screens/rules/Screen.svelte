<!-- @component A game's rules away from any table, under the options that the reader picks. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import { attempt } from '../../app/failures';
  import { gameName } from '../../app/names';
  import Page from '../../app/Page.svelte';
  import { session } from '../../app/session.svelte';
  import { loadStudy } from '../../games/registry';
  import { headOf } from '../../practice/calls';
  import Opening from '../../practice/Opening.svelte';
  import { Practice } from '../../practice/practice.svelte';
  import TableShape, { usualShape, type Shape } from '../../practice/TableShape.svelte';

  const { parts }: { parts: string[] } = $props();
  const info = untrack(() => session.game(parts[0] ?? ''));

  let practice = $state.raw<Practice>();

  async function show(id: string, { players, options }: Shape): Promise<void> {
    practice = await Practice.open(headOf(id, players, options));
  }

  async function open() {
    if (!info) return undefined;
    const [study] = await Promise.all([loadStudy(info.id), show(info.id, usualShape(info))]);
    return { info, study };
  }
</script>

<Opening needs={open()}>
  {#snippet children({ info, study })}
    <Page title={gameName(info.id)} lead={t('page.how_to_play')} game={info.id}>
      {#if practice}
        {const { scene, first, game } = $derived(practice)}
        <div class="hp-columns">
          <section class="hp-card hp-stack">
            <Button kind="primary" icon="cap" href="learn/{info.id}">{t('practice.learn_by_playing')}</Button>
            <h2>{t('page.how_to_play')}</h2>
            <study.Rulebook {scene} />
          </section>
          <section class="hp-card hp-stack">
            <h2>{t('page.rules')}</h2>
            <TableShape
              {info}
              shape={{ players: first.seats.length, options: first.options }}
              onchange={(shape) => attempt(() => show(info.id, shape))}
            />
            <h2>{t(`${info.id}.reference`)}</h2>
            <game.Reference {scene} />
          </section>
        </div>
      {/if}
    </Page>
  {/snippet}
</Opening>
