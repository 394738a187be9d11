<!-- @component Whether the game is to be rated, or why it can't be. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Switch from '$kit/Switch.svelte';
  import { chooseRated } from '../../common/rated-choice.svelte';
  import type { Draft } from './draft.svelte';

  /** A group's choice is its own, and says nothing of how the player wants to play bots. */
  const { draft, isRemembered }: { draft: Draft; isRemembered: boolean } = $props();

  function choose(isRated: boolean): void {
    draft.wantsRated = isRated;
    if (isRemembered) void chooseRated(draft.game.id, isRated);
  }
</script>

<section class="hp-card">
  {#if draft.whyNotRated}
    <p class="hp-hint"><strong>{t('page.rated.not')}.</strong> {t(`error.${draft.whyNotRated}`)}</p>
  {:else}
    <div><Switch label={t('page.rated')} on={draft.wantsRated} onchange={choose} /></div>
    <p class="hp-hint">{t(draft.wantsRated ? 'page.rated.rules' : 'page.rated.off')}</p>
    {#if draft.wantsRated && isRemembered}<p class="hp-hint">{t('page.rated.remembered')}</p>{/if}
  {/if}
</section>

<style>
  div {
    margin-top: -8px;
    font-weight: 600;
  }
</style>
