<!-- @component The player's finished games: their sums, and the latest of them. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import type { GameAccuracy, ResultsPage, Tally } from '../../backend/types';
  import { attempt } from '../../common/failures';
  import Figures from './Figures.svelte';
  import ResultRow from './ResultRow.svelte';

  interface Props {
    game: string;
    tally: Tally;
    firstPage: ResultsPage;
    reviewed: GameAccuracy[];
  }

  const { game, tally, firstPage, reviewed }: Props = $props();
  const [FIRST_FEW, MORE] = [5, 20];

  let page = $derived(firstPage);
  let count = $state(FIRST_FEW);
  const accuracies = $derived(new Map(reviewed.map(({ table_id, accuracy }) => [table_id, accuracy])));
  const id = $props.id();

  async function showMore(): Promise<void> {
    const shown = page;
    if (shown.next && count + MORE > shown.results.length) {
      const following = await backend.results.list({ game, before: shown.next });
      // A second tap has got there first.
      if (page !== shown) return;
      page = { ...following, results: [...shown.results, ...following.results] };
    }
    count += MORE;
  }
</script>

<section class="hp-card hp-stack" aria-labelledby={id}>
  <h2 {id}>{t('profile.results')}</h2>
  {#if tally.games}
    <Figures
      figures={[
        [t('profile.results.games'), tally.games],
        [t('profile.results.wins'), tally.wins],
        [t('profile.results.share'), `${Math.round((100 * tally.wins) / tally.games)}%`],
      ]}
    />
  {/if}
  {#if page.results.length}
    <ol class="hp-list">
      {#each page.results.slice(0, count) as result (result.id)}
        <ResultRow {result} accuracy={accuracies.get(result.id)} />
      {/each}
    </ol>
    {#if page.next || count < page.results.length}
      <Button kind="quiet" wide onclick={() => attempt(showMore)}>{t('profile.results.more')}</Button>
    {/if}
  {:else}
    <p>{t('profile.results.none')}</p>
  {/if}
</section>

<style>
  ol {
    margin: 0 -8px -4px;
  }
</style>
