<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import { settings } from '$kit/settings.svelte';
  import type { PastGame } from '../../backend/groups';
  import { gameName, nameOf } from '../../common/names';

  const { games }: { games: PastGame[] } = $props();
</script>

<ol class="hp-list">
  {#each games as past, index (index)}
    {const date = $derived(
      new Date(past.finished_at * 1000).toLocaleDateString(settings.language, { dateStyle: 'medium' }),
    )}
    <li class="hp-row">
      <div class="hp-grow">
        <p class="hp-hint">{date} · {gameName(past.game)}</p>
        <p class="places">
          {#each [...past.seats].sort((a, b) => a.place - b.place) as seat, rank (rank)}
            <span class={{ first: seat.place === 1 }}>
              {nth(seat.place)}
              {seat.quit ? t(`group.past.${seat.quit}`, { name: nameOf(seat) }) : nameOf(seat)}
            </span>
          {/each}
        </p>
      </div>
      {#if past.table}
        <Button kind="quiet" icon="next" label={t('group.past.open', { date })} href="t/{past.table}" />
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-block: 6px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  .places span {
    min-width: 0;
  }
  .first {
    font-weight: 700;
  }
</style>
