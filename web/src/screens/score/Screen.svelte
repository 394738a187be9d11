<!-- @component A score pad for a game with the box: a new one at `score/GAME`, and a saved one at `score/GAME/ID`. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { gameInfo } from '../../common/catalogue';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { loadRealGame } from '../../common/real-games';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadScorePad } from '../../games/registry';
  import NewPad from './NewPad.svelte';
  import SavedPad from './SavedPad.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const [game = '', id] = parts;
    const info = gameInfo(game);
    const [pad, saved] = await Promise.all([loadScorePad(game), id ? loadRealGame(id) : undefined]);
    const isFound = !id || (saved?.screen === 'score' && saved.game === game);
    return info && pad && isFound ? { info, pad, saved } : undefined;
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ info, pad, saved })}
    <Page title={t('score.title', { game: gameName(info.id) })}>
      {#if saved}<SavedPad {info} {pad} {saved} />{:else}<NewPad game={info.id} players={pad.players} />{/if}
    </Page>
  {/snippet}
</WhenLoaded>
