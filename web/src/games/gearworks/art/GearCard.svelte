<!-- @component A gear card. It fills its parent, upright or on its side. -->
<script lang="ts">
  import { colourOf, printedNumber } from '../pieces';
  import { CARD_GEARS } from './cogs';

  interface Props {
    /** With the number 0, only its colour shows. */
    card: string;
    /** What it counts as, where the grinder has changed that. */
    number?: number;
    /** How far its gear stands turned, in degrees. A change is animated. */
    turned?: number;
  }

  const { card, number, turned = 0 }: Props = $props();

  const printed = $derived(printedNumber(card));
</script>

<span class="card {colourOf(card)}" aria-hidden="true">
  <svg viewBox="-22 -22 44 44">
    <path d={CARD_GEARS[colourOf(card)]} style:rotate="{turned}deg" />
    <circle r="11.8" />
    <text y="8">{(number ?? printed) || ''}</text>
  </svg>
  {#if number !== undefined && number !== printed}<small>{printed}{number > printed ? '↑' : '↓'}</small>{/if}
</span>

<style>
  .red {
    --face: #b92f22;
    --gear: #ff9d84;
    --edge: #5f120b;
  }
  .yellow {
    --face: #f0b60f;
    --gear: #fff0a0;
    --edge: #6e4b00;
  }
  .green {
    --face: #2b8241;
    --gear: #a4e08c;
    --edge: #0f401c;
  }
  .blue {
    --face: #2260b8;
    --gear: #9ccbff;
    --edge: #0d2c5e;
  }
  .steel {
    --face: #6f7b84;
    --gear: #dbe2e6;
    --edge: #2c3439;
  }

  .card {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    container-type: size;
    border-radius: 6px;
    background: linear-gradient(155deg, #fff3, #fff0 45%, #0002), var(--face);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      inset 0 0 0 2.5px #fff4,
      0 1.5px 2px #0007;
    forced-color-adjust: none;
  }
  svg {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
  }
  path {
    fill: var(--gear);
    stroke: var(--edge);
    stroke-width: 1.1;
    stroke-linejoin: round;
    transition: rotate calc(1s * var(--pace, 0)) cubic-bezier(0.4, 0, 0.3, 1.15);
  }
  circle {
    fill: #fffaea;
    stroke: var(--edge);
    stroke-width: 1.1;
  }
  text {
    fill: #26170a;
    stroke: #26170a;
    stroke-width: 0.5;
    font: 23px var(--font-display);
    text-anchor: middle;
  }
  small {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 0.15em;
    border-radius: 6px 0;
    background: #26170a;
    color: #fffaea;
    font: max(13px, 22cqmin) / 1.15 var(--font-display);
  }
  /* Enlarged, it stands out over the card's corner, clear of the number. */
  @media (width < 19em) {
    small {
      top: -0.4em;
      left: -0.25em;
      font-size: 0.625rem;
      line-height: 1;
    }
  }
</style>
