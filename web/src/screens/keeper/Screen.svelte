<!-- @component Keeps a game that is played with the box: `keeper/GAME` begins one, and `keeper/GAME/ID` goes on. -->
<script lang="ts">
  import { loadMessages } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { untrack } from 'svelte';
  import { gameInfo } from '../../common/catalogue';
  import { loadRealGames, realGamePath, type RealGame } from '../../common/real-games';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadGame, loadKeeper, loadStudy } from '../../games/registry';
  import Keeping from './Keeping.svelte';
  import { KeeperState, SCREEN, type Entered } from './keeper-state.svelte';
  import NewGame from './NewGame.svelte';

  const { parts }: { parts: string[] } = $props();
  const [gameId = '', id] = untrack(() => parts);
  let keeperState = $state.raw<KeeperState>();

  async function open() {
    const [info, keeper] = [gameInfo(gameId), await loadKeeper(gameId)];
    if (!info || !keeper) return undefined;
    const [game, study, real] = await Promise.all([
      loadGame(gameId),
      loadStudy(gameId),
      loadRealGames(),
      loadMessages('companion', 'analysis'),
    ]);
    if (id && !(keeperState = await KeeperState.open(id))) return undefined;
    const last = real.find((each): each is RealGame<Entered> => each.screen === SCREEN && each.game === gameId);
    return { info, keeper, game, study, last: last?.data };
  }

  /** The screen isn't loaded again, so that a game goes on even where it can't be stored. */
  function onbegin(begun: KeeperState): void {
    keeperState = begun;
    router.replace(realGamePath({ screen: SCREEN, game: begun.game, id: begun.id }));
    scrollTo(0, 0);
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ last, ...loaded })}
    {#if keeperState}<Keeping {keeperState} {...loaded} />{:else}<NewGame {...loaded} {last} {onbegin} />{/if}
  {/snippet}
</WhenLoaded>
