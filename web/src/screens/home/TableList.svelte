<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import GameCover from '../../common/GameCover.svelte';
  import { gameName } from '../../common/names';
  import { timeLeftText } from '../../common/time';
  import LinkCard from './LinkCard.svelte';
  import type { ListedGame } from './listed-games';

  const { title, games }: { title: string; games: ListedGame[] } = $props();
  const FIRST_FEW = 4;
  let whole = $state(false);

  function dateOf({ updatedAt }: ListedGame): string {
    return new Date(updatedAt * 1000).toLocaleDateString(settings.language, { month: 'short', day: 'numeric' });
  }
</script>

<LinkCard {title} items={whole ? games : games.slice(0, FIRST_FEW)} pathOf={({ path }) => path}>
  {#snippet row(each)}
    <div class="cover"><GameCover game={each.game} /></div>
    <div class="hp-grow">
      <p><strong>{gameName(each.game)}</strong></p>
      <p class="hp-hint hp-clip" data-excerpt>
        {dateOf(each)} · {each.names.join(', ')}
      </p>
    </div>
    <div class="end">
      <span class={['state hp-clip', { mine: each.isMyTurn }]}>{each.state}</span>
      {#if each.secondsLeft !== null}
        <span class={['left', { urgent: each.isUrgent }]}>
          {t('page.due.left', { time: timeLeftText(each.secondsLeft) })}
        </span>
      {/if}
    </div>
  {/snippet}
  {#if !whole && games.length > FIRST_FEW}
    <Button kind="quiet" wide onclick={() => (whole = true)}>{t('page.tables.all', { count: games.length })}</Button>
  {/if}
</LinkCard>

<style>
  .hp-grow {
    flex-basis: 6rem;
  }
  .cover {
    flex: none;
    width: 60px;
    border-radius: 7px;
  }
  .end {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: flex-end;
    max-width: min(100%, 7rem);
  }
  .left {
    padding-right: 4px;
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    color: var(--bad);
    font-weight: 700;
  }
  .state {
    max-width: 100%;
    padding: 3px 10px;
    border-radius: 1em;
    background: var(--surface-2);
    font-size: 0.8rem;
    font-weight: 600;
  }
  .mine {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
