<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import { guest } from '../../common/guest.svelte';
  import Page from '../../common/Page.svelte';
  import type { HabitThemes } from '../../games/contract';
  import NextOpponent from '../ladder/NextOpponent.svelte';
  import type { AccuracyState } from './accuracy-state.svelte';
  import AccuracyCard from './AccuracyCard.svelte';
  import GameTabs from './GameTabs.svelte';
  import RatingCard from './RatingCard.svelte';
  import ResultsCard from './ResultsCard.svelte';
  import SlipsCard from './SlipsCard.svelte';
  import type { Standing } from './standing';

  const { standing, accuracy, themes }: { standing: Standing; accuracy: AccuracyState; themes: HabitThemes } = $props();
  const { game, page, tally, rated, rungs } = $derived(standing);

  $effect(() => accuracy.work());
</script>

<Page title={guest.chosenName || t('page.profile')} lead={t('profile.lead')} {game}>
  <GameTabs screen="profile" {game} />
  <div class="hp-columns">
    <RatingCard {game} {rated} {rungs} />
    <NextOpponent {game} {rungs}>
      <Button icon="trophy" href="ladder/{game}">{t('profile.ladder')}</Button>
    </NextOpponent>
  </div>
  <div class="hp-columns">
    <AccuracyCard {accuracy} />
    <SlipsCard {game} {accuracy} {themes} />
  </div>
  <ResultsCard {game} {tally} firstPage={page} reviewed={accuracy.games} />
  <footer class="hp-stack">
    <p class="hp-hint">{t(backend.local ? 'profile.kept.here' : 'profile.kept.server')}</p>
    {#if !backend.local}<Button icon="phone" href="me">{t('page.me')}</Button>{/if}
  </footer>
</Page>

<style>
  .hp-columns {
    align-items: stretch;
    row-gap: 24px;
  }
  footer {
    justify-items: center;
    text-align: center;
    text-wrap: balance;
  }
</style>
