<!-- @component A person's rating after a game, and how far the game moved it. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { RatingInfo } from '../backend/types';
  import { changeText, ratingText } from '../common/ratings';

  const { before, after }: { before: RatingInfo; after: RatingInfo } = $props();
  const change = $derived(changeText(before, after));
</script>

<span class="rating">
  <span class="sr-only">{t(after.provisional ? 'rating.provisional' : 'rating.name')}</span>
  {ratingText(after)}
  <strong class={{ up: change.startsWith('+'), down: change.startsWith('−') }}>{change}</strong>
</span>

<style>
  .rating {
    position: relative;
    white-space: nowrap;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
