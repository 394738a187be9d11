<!-- @component "At a real table": each game's tools for people who play with the box, and the games kept with them. -->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import { catalogue } from '../../common/catalogue';
  import GameCover from '../../common/GameCover.svelte';
  import { gameName } from '../../common/names';
  import Page from '../../common/Page.svelte';
  import { loadRealGames } from '../../common/real-games';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import type { Tool } from '../../games/contract';
  import { loadTools } from '../../games/registry';
  import { listedGames } from '../home/listed-games';
  import TableList from '../home/TableList.svelte';

  const RULES: Tool = { screen: 'rules', icon: 'book' };

  async function open() {
    const games = catalogue.games.map(async ({ id }) => ({ id, tools: [...(await loadTools(id)), RULES] }));
    const [kept, ...withTools] = await Promise.all([loadRealGames(), ...games]);
    return {
      games: withTools,
      going: kept.filter(({ winners }) => !winners),
      over: kept.filter(({ winners }) => winners),
    };
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children({ games, going, over })}
    <Page title={t('page.companion')} lead={t('page.companion.lead')}>
      <TableList title={t('companion.going')} games={listedGames([], going)} />
      <div class="hp-columns">
        {#each games as { id, tools } (id)}
          <section class="hp-card hp-stack" aria-label={gameName(id)}>
            <div class="hp-row">
              <div class="cover"><GameCover game={id} /></div>
              <h2>{gameName(id)}</h2>
            </div>
            {#each tools as { screen, icon } (screen)}
              <a class="hp-row" href={addressOf(`${screen}/${id}`)}>
                <Icon name={icon} size={26} />
                <span class="hp-grow">
                  <strong>{t(`companion.tool.${screen}`)}</strong>
                  <span class="hp-hint">{t(`companion.tool.${screen}.hint`)}</span>
                </span>
                <Icon name="next" />
              </a>
            {/each}
          </section>
        {/each}
      </div>
      <TableList title={t('page.tables.finished')} games={listedGames([], over)} />
    </Page>
  {/snippet}
</WhenLoaded>

<style>
  section {
    gap: 8px;
  }
  .cover {
    flex: none;
    width: 72px;
    border-radius: 8px;
  }
  a {
    gap: 12px;
    padding: 10px 8px 10px 12px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--bg);
  }
  .hp-hint {
    display: block;
  }
</style>
