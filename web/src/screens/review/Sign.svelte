<!-- @component The mark of a move played (✕) or a better one (★), as the board draws it. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Side } from './continuation.svelte';

  const { side }: { side: Side } = $props();
</script>

<span class={side} role="img" aria-label={t(`review.side.${side}`)}>{side === 'played' ? '✕' : '★'}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--suggest);
    color: #fff;
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1;
    vertical-align: 0.08em;
  }

  .played {
    background: var(--regret);
  }
</style>
