<!-- @component The ladder of opponents in one game: `ladder/GAME`, or with no game in the one played last. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Page from '../../common/Page.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import GameTabs from '../profile/GameTabs.svelte';
  import { loadStanding } from '../profile/standing';
  import NextOpponent from './NextOpponent.svelte';
  import Rungs from './Rungs.svelte';

  const { parts }: { parts: string[] } = $props();
</script>

<WhenLoaded loading={loadStanding(parts[0])}>
  {#snippet children({ game, rungs, rated })}
    <Page title={t('page.ladder')} lead={t('ladder.lead')} {game}>
      <GameTabs screen="ladder" {game} />
      <div class="hp-columns">
        <div class="next">
          <NextOpponent {game} {rungs}>
            <Button icon="chart" href="profile/{game}">{t('page.profile')}</Button>
          </NextOpponent>
        </div>
        <div class="hp-stack">
          <Rungs {game} {rungs} rating={rated?.rating} />
          <p class="hp-hint">{t('opponents.measured')}</p>
        </div>
      </div>
    </Page>
  {/snippet}
</WhenLoaded>

<style>
  @media (min-width: 48rem) and (min-height: 32rem) {
    .next {
      position: sticky;
      top: 14px;
    }
  }
  .hp-stack > p {
    padding-inline: 8px;
  }
</style>
