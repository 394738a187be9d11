<!-- @component The player's gear cards. Past eight, they go on in a second row beside the main button. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import SuggestionRing from '../../SuggestionRing.svelte';
  import CardBack from '../art/CardBack.svelte';
  import GearCard from '../art/GearCard.svelte';
  import Spark from '../art/Spark.svelte';
  import UnknownCard from '../art/UnknownCard.svelte';
  import type { Player } from '../shapes';
  import { cardName, say, joinText } from '../text';
  import type { Turn } from './turn.svelte';

  interface Props {
    me: Player;
    turn: Turn;
    /** Whether to show which cards can be placed, and which can click. */
    marks: boolean;
    onchoose: (card: string, byKeyboard: boolean) => void;
  }

  const { me, turn, marks, onchoose }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (!(neighbour instanceof HTMLElement)) return;
    event.preventDefault();
    neighbour.focus();
  }
</script>

<div class={['hand', { overfull: turn.excess }]} role="group" aria-label={say('hand')}>
  {#each me.hand ?? [] as card (card)}
    {const fits = $derived(marks ? Object.values(turn.fits(card)) : [])}
    {const clicks = $derived(fits.some((fit) => fit?.clicks && !fit.ability))}
    {const stuck = $derived(marks && !fits.length)}
    {const mark = $derived(turn.mark((move) => move.card === card || !!move.cards?.includes(card)))}
    <button
      data-card={card}
      class={['card', { stuck: stuck && !mark, leaving: turn.scrapping || turn.excess }]}
      aria-label={joinText(
        `${cardName(card)}.`,
        stuck && say('fits.nowhere'),
        clicks && say('hand.clicks'),
        mark && t(`page.suggested.${mark.tone}`),
      )}
      aria-pressed={turn.chosen.includes(card)}
      onclick={(event) => onchoose(card, event.detail === 0)}
      {onkeydown}
    >
      <GearCard {card} />
      {#if clicks}<span class="click"><Spark /></span>{/if}
      <SuggestionRing {mark} spoken={false} />
    </button>
  {:else}
    {#each { length: Math.min(me.hand_size - turn.unknown.card, 8) }}<span class="card"><CardBack /></span>{/each}
  {/each}
  {#each { length: turn.unknown.card }}
    <button class="card" aria-label={say('unknown.card')} onclick={() => turn.askFor('card')} {onkeydown}>
      <UnknownCard />
    </button>
  {/each}
  {#if !me.hand_size}<p>{say('hand.empty')}</p>{/if}
</div>

<style>
  .hand {
    display: flex;
    justify-content: center;
    height: 100%;
  }
  .overfull {
    flex-wrap: wrap;
    justify-content: start;
    align-content: space-between;
  }
  .card {
    position: relative;
    flex: 0 1 max(var(--touch), var(--hand) * 0.76);
    min-width: 0;
    height: var(--hand);
    padding: 4px 1px 0;
    border: 0;
    border-radius: 7px;
    background: none;
    outline-offset: 0;
    transition: translate 0.12s;
  }
  .overfull .card {
    flex: 0 0 12.5%;
    height: calc(50% - 1px);
    padding-top: 1px;
  }
  .stuck {
    opacity: 0.5;
  }
  [aria-pressed='true'] {
    z-index: 1;
    translate: 0 -4px;
    opacity: 1;
    filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 0 1px var(--ink)) drop-shadow(0 0 5px var(--glow));
  }
  .leaving[aria-pressed='true']::after {
    content: '✕';
    position: absolute;
    top: -3px;
    right: -1px;
    width: 18px;
    border-radius: 50%;
    background: #26170a;
    color: #fff;
    font-size: 12px;
    line-height: 18px;
  }
  .click {
    position: absolute;
    top: 0;
    right: 1px;
    font-size: calc(var(--hand) * 0.12 + 0.5rem);
    line-height: 1;
    filter: drop-shadow(0 0 1px #fff);
  }
  p {
    align-self: center;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  @container board (min-width: 43.75rem) and (min-height: 32.5rem) {
    .card {
      padding: 6px 3px 0;
    }
  }
</style>
