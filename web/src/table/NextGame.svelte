<!-- @component Under a result: how sure the player's rating is, and against bots, what to try next. -->
<script lang="ts">
  import BotFace from '$kit/BotFace.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { opponentFor } from '../common/bots';
  import { playNow } from '../common/new-table';
  import { chooseRated } from '../common/rated-choice.svelte';
  import { adviceFor, type AfterGame } from './after-game';

  const { after }: { after: AfterGame } = $props();
  const { game, rated, seats } = $derived(after.result);
  const mine = $derived(seats.find(({ is_mine }) => is_mine));
  const opponents = $derived([...new Set(after.next)].flatMap((bot) => opponentFor(bot) ?? []));

  async function play(): Promise<void> {
    await chooseRated(game, true);
    await playNow(game);
  }
</script>

{#if mine?.after?.provisional}<p class="hp-hint">{t('rating.provisional.hint', { count: mine.after.games })}</p>{/if}
{#if mine && opponents.length}
  <div class="hp-stack next">
    <div class="hp-row">
      <span class="faces">
        {#each opponents as { face } (face)}<BotFace {face} size={32} />{/each}
      </span>
      <p>
        {t(`rating.next.${adviceFor(after)}`, { bots: opponents.map(({ name_key }) => t(name_key)) })}
        {#if rated && !mine.quit && mine.place > seats.length / 2}{t('rating.next.review')}{/if}
      </p>
    </div>
    <Button icon="trophy" onclick={play}>{t(rated ? 'rating.play.next' : 'rating.play')}</Button>
  </div>
{/if}

<style>
  .next {
    gap: 8px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--bg);
    font-size: 0.9rem;
  }
  .hp-row {
    flex-wrap: wrap;
  }
  .faces {
    display: flex;
  }
  .next p {
    flex: 1 1 11rem;
    line-height: 1.35;
  }
</style>
