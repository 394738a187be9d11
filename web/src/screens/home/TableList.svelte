<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import GameCover from '../../common/GameCover.svelte';
  import { gameName } from '../../common/names';
  import { timeLeftText } from '../../common/time';
  import type { ListedGame } from './listed-games';

  const { title, games }: { title: string; games: ListedGame[] } = $props();
  const FIRST_FEW = 4;
  let whole = $state(false);

  function dateOf({ updatedAt }: ListedGame): string {
    return new Date(updatedAt * 1000).toLocaleDateString(settings.language, { month: 'short', day: 'numeric' });
  }
</script>

{#if games.length}
  <section class="hp-card" aria-label={title}>
    <h2>{title}</h2>
    <ul class="hp-list hp-columns">
      {#each whole ? games : games.slice(0, FIRST_FEW) as each (each.path)}
        <li>
          <a class="hp-row" href={addressOf(each.path)}>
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
          </a>
        </li>
      {/each}
    </ul>
    {#if !whole && games.length > FIRST_FEW}
      <Button kind="quiet" wide onclick={() => (whole = true)}>{t('page.tables.all', { count: games.length })}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: 12px 8px 8px;
  }
  h2 {
    margin: 0 8px 4px;
    font-size: 1.25rem;
  }
  ul {
    gap: 0 20px;
  }
  .hp-grow {
    flex-basis: 6rem;
  }
  a {
    flex-wrap: wrap;
    gap: 10px;
    padding: 6px 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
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
