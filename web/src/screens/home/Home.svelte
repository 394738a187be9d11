<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { loadGameMessages, t } from '$kit/i18n.svelte';
  import TextWithCode from '$kit/TextWithCode.svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { backend } from '../../backend/backend';
  import { catalogue } from '../../common/catalogue';
  import Loading from '../../common/Loading.svelte';
  import Page from '../../common/Page.svelte';
  import Problem from '../../common/Problem.svelte';
  import ProgressLinks from '../../common/ProgressLinks.svelte';
  import { loadRatedChoices } from '../../common/rated-choice.svelte';
  import { site } from '../../common/site/site.svelte';
  import { loadTutorials } from '../../common/tutorials';
  import DailyPuzzles from '../puzzles/DailyPuzzles.svelte';
  import { loadStreak } from '../puzzles/streak';
  import GameCard from './GameCard.svelte';
  import GroupCalls from './GroupCalls.svelte';
  import GroupList from './GroupList.svelte';
  import GuestButtons from './GuestButtons.svelte';
  import { MyTables } from './my-tables.svelte';
  import SiteNotices from './SiteNotices.svelte';
  import TableList from './TableList.svelte';

  const { games } = catalogue;
  /** A phone shows the games before the tables that can wait, as a few of those would push them off its screen. */
  const isPhone = new MediaQuery('(max-width: 751px)');
  const mine = new MyTables();
  const ready = Promise.all([
    loadStreak(),
    loadTutorials(),
    mine.refresh(),
    loadRatedChoices(),
    ...games.map(({ id }) => loadGameMessages(id)),
  ]);

  $effect(() => mine.watch());
  $effect(() => {
    if (site.imports) void mine.refresh();
  });
</script>

{#snippet openTables()}<TableList title={t('page.tables')} games={mine.open} />{/snippet}

{#await ready}
  <Loading />
{:then [streak, tutorials]}
  <Page title={t('page.home.title')} lead={t(backend.local ? 'site.lead' : 'page.home.lead')} alert={mine.waitForMe}>
    {#if backend.local}<SiteNotices />{/if}
    <TableList title={t('page.due')} games={mine.due} />
    <GroupCalls groups={mine.groups.all} />
    {#if !isPhone.current}{@render openTables()}{/if}
    <div class="hp-columns">
      {#each games as game (game.id)}<GameCard {game} isLearnt={tutorials[game.id]?.finished} />{/each}
    </div>
    {#if isPhone.current}{@render openTables()}{/if}
    <GroupList groups={mine.groups.all} />
    <DailyPuzzles games={games.map(({ id }) => id)} {streak} />
    <TableList title={t('page.tables.finished')} games={mine.finished} />
    <ProgressLinks />
    <section class="hp-card hp-stack companion">
      <Button wide icon="people" href="companion">{t('page.companion')}</Button>
      <p class="hp-hint">{t('page.companion.lead')}</p>
    </section>
    <footer class="hp-stack">
      <div class="hp-row">
        <Button kind="quiet" icon="open" href="record">{t('page.record.open')}</Button>
        {#if site.install}<Button icon="phone" onclick={site.install}>{t('site.install')}</Button>{/if}
        <GuestButtons />
      </div>
      {#if backend.local}<p class="hp-hint"><TextWithCode text={t('site.needs_server')} /></p>{/if}
      <p class="hp-hint">{t('page.unofficial')}</p>
    </footer>
  </Page>
{:catch failure}
  <Problem {failure} />
{/await}

<style>
  footer {
    text-align: center;
    text-wrap: balance;
  }
  .companion {
    gap: 6px;
    text-align: center;
  }
  .hp-columns {
    row-gap: 14px;
  }
  .hp-row {
    flex-wrap: wrap;
    gap: 0;
    justify-content: center;
    font-size: 0.9rem;
  }
</style>
