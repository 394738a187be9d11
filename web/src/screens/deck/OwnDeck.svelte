<!-- @component Entering one's own deck. Every change is saved, and can be undone. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import LinkBox from '$kit/LinkBox.svelte';
  import { toast } from '$kit/notices.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { untrack } from 'svelte';
  import type { GameOption } from '../../backend/types';
  import { sharedAddress } from '../../common/catalogue';
  import type { Deck } from '../../games/contract';
  import { deckFragment, isSameDeck, loadOwnDeck, saveOwnDeck } from '../../practice/own-deck';

  const { game, deck, own, option }: { game: string; deck: Deck; own: string[]; option: GameOption } = $props();
  /** The deck after each change. */
  let versions = $state.raw([untrack(() => own)]);
  let isStored = true;
  let isSharing = $state(false);
  const cards = $derived(versions.at(-1) ?? []);

  async function keep(next: string[][]): Promise<void> {
    versions = next;
    isStored = await saveOwnDeck(game, cards);
    if (!isStored) toast(t('deck.not_saved'));
  }

  /** Another tab may have changed the deck, and the next tap here would undo that. */
  async function catchUp(): Promise<void> {
    const [shown, stored] = [cards, await loadOwnDeck(game)];
    if (isStored && shown === cards && !isSameDeck(stored, cards)) versions = [...versions, stored];
  }

  function add(card: string): void {
    if (cards.length < option.most_cards) void keep([...versions, [...cards, card]]);
    else toast(t('deck.full', { limit: option.most_cards }));
  }

  const remove = (index: number) => keep([...versions, cards.filter((_, at) => at !== index)]);
</script>

<svelte:window onfocus={catchUp} />

<div class="deck">
  <div class="hp-card hp-row head">
    <h2 class="hp-grow" aria-live="polite">{t('deck.count', { count: cards.length })}</h2>
    <Button
      icon="undo"
      label={t('deck.undo')}
      disabled={versions.length < 2}
      onclick={() => keep(versions.slice(0, -1))}
    />
    <Button icon="bin" label={t('deck.clear')} disabled={!cards.length} onclick={() => keep([...versions, []])} />
    <Button icon="share" label={t('deck.share')} disabled={!cards.length} onclick={() => (isSharing = true)} />
  </div>
  {#if cards.length}
    <deck.Cards {cards} onremove={remove} />
    <Button kind="primary" icon="play" href="new/{game}/deck{deckFragment(cards)}">{t('deck.play')}</Button>
  {:else}
    <p class="hp-hint">{t(`${game}.deck.empty`)}</p>
  {/if}
  <div class="keypad"><deck.Keypad possible={option.cards} onpick={add} /></div>
</div>

{#if isSharing}
  <Sheet title={t('deck.share')} onclose={() => (isSharing = false)}>
    <LinkBox url={sharedAddress(`deck/${game}${deckFragment(cards)}`)} label={t('deck.share')} />
  </Sheet>
{/if}

<style>
  /* Not a grid, in which the keypad could stick only within its own row. It is tall, so that the keys stay still. */
  .deck {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: 100%;
    max-width: 44rem;
    min-height: calc(100vh - 8rem);
    margin-inline: auto;
  }
  .keypad {
    position: sticky;
    bottom: 0;
    margin-top: auto;
  }
  .head {
    flex-wrap: wrap;
    padding-block: 8px;
  }
  .deck > :global(:not(.keypad) button) {
    scroll-margin-bottom: 160px;
  }
</style>
