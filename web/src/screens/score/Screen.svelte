<!-- @component A score pad for a game with the box: a new one at `score/GAME`, and a saved one at `score/GAME/ID`. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { gameInfo } from '../../common/catalogue';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { loadRealGame, realGamePath, type RealGame } from '../../common/real-games';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadScorePad } from '../../games/registry';
  import NewPad from './NewPad.svelte';
  import SavedPad from './SavedPad.svelte';

  const { parts }: { parts: string[] } = $props();
  let begun = $state.raw<RealGame>();

  async function open() {
    const [game = '', id] = parts;
    const info = gameInfo(game);
    const [pad, saved] = await Promise.all([loadScorePad(game), id ? loadRealGame(id) : undefined]);
    const isFound = !id || (saved?.screen === 'score' && saved.game === game);
    return info && pad && isFound ? { info, pad, stored: saved } : undefined;
  }

  /** The pad takes the form's place in the history, so that Back doesn't lead to an empty form. */
  function onbegin(pad: RealGame): void {
    begun = pad;
    router.replace(realGamePath(pad));
    scrollTo(0, 0);
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ info, pad, stored })}
    {const saved = $derived(begun ?? stored)}
    <Page title={t('score.title', { game: gameName(info.id) })}>
      {#if saved}<SavedPad {info} {pad} {saved} />{:else}<NewPad game={info.id} players={pad.players} {onbegin} />{/if}
    </Page>
  {/snippet}
</WhenLoaded>
