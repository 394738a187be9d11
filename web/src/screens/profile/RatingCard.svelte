<!-- @component The player's rating, and its graph against the opponents' own. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { chooseRated } from '../../common/rated-choice.svelte';
  import { changeText, ratingText } from '../../common/ratings';
  import Distance from '../ladder/Distance.svelte';
  import { playNow } from '../../common/new-table';
  import Chart from './Chart.svelte';
  import Headline from './Headline.svelte';
  import type { Standing } from './standing';
  import { dateText } from './dates';

  const { game, rated, rungs }: Pick<Standing, 'game' | 'rated' | 'rungs'> = $props();
  const MARGIN = 15;

  const history = $derived(rated?.history ?? []);
  const points = $derived(
    history.map(({ at, rating }, index) => {
      const before = history[index - 1]?.rating;
      const text = before ? `${ratingText(rating)} (${changeText(before, rating)})` : ratingText(rating);
      return { value: rating.value, text: t('profile.rating.point', { game: rating.games, date: dateText(at), text }) };
    }),
  );
  /** It takes in the opponents just below and just above. */
  const range = $derived.by((): [number, number] => {
    const values = points.map(({ value }) => value);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [below, above] = [rungs.findLast(({ rating }) => rating <= low), rungs.find(({ rating }) => rating >= high)];
    return [(below?.rating ?? low) - MARGIN, (above?.rating ?? high) + MARGIN];
  });
  const gridlines = $derived(
    rungs
      .filter(({ rating }) => range[0] < rating && rating < range[1])
      .map(({ rating, face }) => ({ value: rating, face })),
  );
  const id = $props.id();

  async function play(): Promise<void> {
    await chooseRated(game, true);
    await playNow(game);
  }
</script>

<section class="hp-card hp-stack" aria-labelledby={id}>
  <h2 {id}>{t('rating.name')}</h2>
  {#if rated}
    {const { rating } = $derived(rated)}
    <Headline figure={ratingText(rating)}>
      <p><Distance {rungs} rating={rating.value} /></p>
      <p class="hp-hint">
        {t(`profile.rating.${rating.provisional ? 'provisional' : 'games'}`, { count: rating.games })}
      </p>
    </Headline>
    <Chart label={t('profile.rating.chart')} {points} {range} {gridlines} colour="var(--accent)" />
  {:else}
    <p>{t('profile.rating.none')}</p>
  {/if}
  <Button onclick={play}>{t('rating.play')}</Button>
</section>
