<!-- @component The way to today's puzzle of each of these games, and the player's streak. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { gameName } from '../../common/names';
  import { puzzlePath } from './addresses';
  import type { Streak } from './streak';

  const { games, streak }: { games: string[]; streak: Streak } = $props();
  const id = $props.id();

  const standing = $derived.by(() => {
    if (streak.solvedToday.length) return 'kept';
    if (games.some((game) => streak.shownToday.includes(game))) return 'shown';
    return streak.days ? 'open' : 'none';
  });
</script>

<section class="hp-card hp-stack" aria-labelledby={id}>
  <div class="hp-row head">
    <h2 class="hp-grow" {id}>{t('page.daily')}</h2>
    {#if streak.days}<strong>{t('page.daily.streak', { count: streak.days })}</strong>{/if}
  </div>
  <p class="hp-hint">{t(`page.daily.${standing}`)}</p>
  <div class="hp-buttons">
    {#each games as game (game)}
      {const done = $derived(streak.solvedToday.includes(game))}
      {const seen = $derived(done || streak.shownToday.includes(game))}
      <Button wide icon={done ? 'check' : seen ? 'bulb' : 'puzzle'} href={puzzlePath(game, 'daily')}>
        {games.length > 1 ? gameName(game) : t(seen ? 'page.daily.again' : 'page.daily.solve')}
        {#if done}<span class="sr-only">{t('page.daily.solved')}</span>{/if}
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 8px;
  }

  section :global(.button) {
    gap: 4px;
    padding-inline: 4px;
  }

  .head {
    flex-wrap: wrap;
  }

  strong {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--felt);
    color: var(--on-felt);
    font-size: 0.85rem;
  }
</style>
