<!-- @component A game's finish calculator. -->
<script lang="ts">
  import { t, loadMessages } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import { gameInfo } from '../../common/catalogue';
  import Page from '../../common/Page.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadKeeper } from '../../games/registry';
  import { Line } from '../../practice/line.svelte';
  import { recordHeader } from '../../practice/record-header';
  import { calculatorOf } from './calculate';

  const { parts }: { parts: string[] } = $props();
  const info = untrack(() => gameInfo(parts[0] ?? ''));

  /** The game has all its seats, so that the reference card shows every rank. */
  async function open() {
    const keeper = info && (await loadKeeper(info.id));
    if (!keeper) return undefined;
    const header = recordHeader(info.id, Math.max(...info.players));
    const [line] = await Promise.all([Line.open(header), loadMessages('companion')]);
    return { keeper, line };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ keeper, line })}
    <Page title={t('companion.tool.finish')}>
      <keeper.Calculator scene={line.scene} calculate={calculatorOf(line.id)} />
    </Page>
  {/snippet}
</WhenLoaded>
