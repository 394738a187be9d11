<!-- @component The deck of an owner's box: their own, or the one that the address holds. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { gameInfo } from '../../common/catalogue';
  import Page from '../../common/Page.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { loadDeck } from '../../games/registry';
  import { deckInFragment, deckOption, loadOwnDeck } from '../../practice/own-deck';
  import OwnDeck from './OwnDeck.svelte';
  import SharedDeck from './SharedDeck.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open() {
    const game = parts[0] ?? '';
    const info = gameInfo(game);
    const option = info && deckOption(info);
    const [deck, own] = await Promise.all([loadDeck(game), loadOwnDeck(game)]);
    if (!option || !deck) return undefined;
    return { game, option, deck, own, shared: location.hash ? deckInFragment(location.hash, option) : undefined };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ game, option, deck, own, shared })}
    <Page title={t(shared ? 'deck.shared' : 'deck.own')} lead={t(`${game}.deck.${shared ? 'shared' : 'lead'}`)}>
      {#if shared}<SharedDeck {game} {deck} {own} cards={shared} />{:else}<OwnDeck {game} {deck} {own} {option} />{/if}
    </Page>
  {/snippet}
</WhenLoaded>
