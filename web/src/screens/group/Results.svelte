<!-- @component A group's standings, head-to-head records and past games, of all games or of one. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import type { PastGame, Standings } from '../../backend/groups';
  import { catalogue } from '../../common/catalogue';
  import { attempt, errorOf } from '../../common/failures';
  import { gameName } from '../../common/names';
  import type { GroupState } from './group-state.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import PastGames from './PastGames.svelte';
  import StandingsTable from './StandingsTable.svelte';

  const { page }: { page: GroupState } = $props();
  let game = $state<string | null>(null);
  let shown = $state.raw<{ standings: Standings; games: PastGame[] }>();
  let error = $state('');
  let busy = $state(false);
  let asked = 0;
  /** The group is replaced at each refresh, and the results change only with these. */
  const version = $derived(JSON.stringify([game, page.group.games, page.group.members]));

  async function load(): Promise<void> {
    const turn = ++asked;
    const loading = Promise.all([page.api.standings(game), page.api.pastGames(game, 0)]);
    const failure = await errorOf(loading);
    if (turn !== asked) return;
    error = failure;
    const [standings, games] = failure ? [] : await loading;
    shown = standings && games && { standings, games };
  }

  async function loadMore(): Promise<void> {
    const before = shown;
    if (!before) return;
    busy = true;
    await attempt(async () => {
      const more = await page.api.pastGames(game, before.games.length);
      if (shown === before) shown = { ...before, games: [...before.games, ...more] };
    });
    busy = false;
  }

  $effect(() => {
    if (version) void untrack(load);
  });
</script>

<div class="hp-stack results">
  <section class="hp-card hp-stack">
    <h2>{t('group.standings')}</h2>
    <Choice
      legend={t('group.standings.of')}
      values={[null, ...catalogue.games.map(({ id }) => id)]}
      value={game}
      text={(id) => (id ? gameName(id) : t('group.standings.all'))}
      onchange={(id) => (game = id)}
    />
    {#if error}
      <p role="alert">{error}</p>
      <Button onclick={load}>{t('page.retry')}</Button>
    {:else if !shown}
      <p>{t('page.loading')}</p>
    {:else if shown.standings.games}
      <StandingsTable rows={shown.standings.rows} />
    {:else}
      <p class="hp-hint">{t('group.standings.none')}</p>
    {/if}
  </section>
  {#if shown?.standings.head_to_head.length}<HeadToHead standings={shown.standings} />{/if}
  {#if shown?.games.length}
    <section class="hp-card hp-stack">
      <h2>{t('group.past')}</h2>
      <PastGames games={shown.games} />
      {#if shown.games.length < shown.standings.games}
        <Button kind="quiet" wide disabled={busy} onclick={loadMore}>{t('group.past.more')}</Button>
      {/if}
    </section>
  {/if}
</div>

<style>
  .results {
    gap: 20px;
  }
</style>
