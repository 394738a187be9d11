<!-- @component Chooses between a game's standard deck, the player's own, and one that came with a link or a record. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import { onMount, untrack } from 'svelte';
  import type { GameOption } from '../backend/types';
  import { attempt } from '../common/failures';
  import { isSameDeck, loadOwnDeck } from './own-deck';

  interface Props {
    game: string;
    option: GameOption;
    /** Empty for the standard deck. */
    cards: string[];
    onchange: (cards: string[]) => void;
  }

  const { game, option, cards, onchange }: Props = $props();
  const key = $derived(`${game}.option.${option.name}`);
  const given = untrack(() => [...cards]);
  let own = $state.raw<string[]>([]);
  onMount(() => void attempt(async () => (own = await loadOwnDeck(game))));

  const decks: Record<string, string[]> = $derived({
    standard: [],
    ...(own.length > 0 && { own }),
    ...(given.length > 0 && !isSameDeck(given, own) && { given }),
  });
  const chosen = $derived(Object.entries(decks).find(([, deck]) => isSameDeck(deck, cards))?.[0]);
</script>

{#if Object.keys(decks).length > 1}
  <Choice
    legend={t(key)}
    values={Object.keys(decks)}
    value={chosen}
    text={(name) => t(`${key}.${name}`)}
    hint={cards.length ? t(`${key}.cards`, { count: cards.length }) : t(`${key}.standard.hint`)}
    onchange={(name) => onchange(decks[name] ?? [])}
  />
{/if}
<Button kind="quiet" icon="card" href="deck/{game}">{t(`${key}.${own.length ? 'edit' : 'enter'}`)}</Button>
