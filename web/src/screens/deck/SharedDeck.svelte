<!-- @component A deck from a link. It replaces the player's own only if they ask for that. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import type { Deck } from '../../games/contract';
  import { deckFragment, isSameDeck, saveOwnDeck } from '../../practice/own-deck';

  const { game, deck, own, cards }: { game: string; deck: Deck; own: string[]; cards: string[] } = $props();
  let isAsking = $state(false);

  async function keep(): Promise<void> {
    const isStored = await saveOwnDeck(game, cards);
    router.go(`deck/${game}`);
    if (!isStored) toast(t('deck.not_saved'));
  }
</script>

<div class="hp-card hp-stack deck">
  <div class="hp-buttons">
    <Button kind="primary" href="new/{game}/deck{deckFragment(cards)}">{t('deck.play')}</Button>
    {#if isSameDeck(own, cards)}
      <Button href="deck/{game}">{t('deck.is_own')}</Button>
    {:else}
      <Button onclick={() => (own.length ? (isAsking = true) : keep())}>{t('deck.keep')}</Button>
    {/if}
  </div>
  <h2>{t('deck.count', { count: cards.length })}</h2>
  <deck.Cards {cards} />
</div>

{#if isAsking}
  <Sheet title={t('deck.replace.ask')} onclose={() => (isAsking = false)}>
    <p>{t('deck.replace.warning', { count: own.length })}</p>
    {#snippet footer()}
      <div class="hp-buttons">
        <Button onclick={() => (isAsking = false)}>{t('page.cancel')}</Button>
        <Button kind="primary" onclick={keep}>{t('deck.replace')}</Button>
      </div>
    {/snippet}
  </Sheet>
{/if}

<style>
  .deck {
    width: 100%;
    max-width: 44rem;
    margin-inline: auto;
  }
</style>
