<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { loadGameSentences, t } from '$kit/i18n.svelte';
  import Loading from '../../app/Loading.svelte';
  import Page from '../../app/Page.svelte';
  import Problem from '../../app/Problem.svelte';
  import { session } from '../../app/session.svelte';
  import GameBox from './GameBox.svelte';
  import { MyTables } from './my-tables.svelte';
  import TableList from './TableList.svelte';

  const { games } = session.catalogue;
  const mine = new MyTables();
  const ready = Promise.all([mine.refresh(), ...games.map(({ id }) => loadGameSentences(id))]);

  $effect(() => mine.watch());
</script>

{#await ready}
  <Loading />
{:then}
  <Page title={t('page.home.title')} lead={t('page.home.lead')} alert={mine.waitForMe}>
    <TableList title={t('page.tables')} tables={mine.open} />
    <div class="hp-columns">
      {#each games as game (game.id)}<GameBox {game} />{/each}
    </div>
    <TableList title={t('page.tables.finished')} tables={mine.finished} />
    <footer class="hp-stack">
      <div class="hp-row">
        <Button icon="open" href="record">{t('page.record.open')}</Button>
        {#if session.name !== null}
          <Button kind="quiet" onclick={() => session.askName()}>
            {t('page.name.change', { name: session.name })}
          </Button>
        {/if}
      </div>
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
  .hp-row {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
