<!-- @component A kept game's result, and the ways to its review and its record. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { nth, t } from '$kit/i18n.svelte';
  import type { Game, Scene } from '../../games/contract';
  import SeatAvatar from '../../table/SeatAvatar.svelte';
  import { SCREEN, type KeeperState } from './keeper-state.svelte';
  import { downloadRecord, recordLink } from './record';

  interface Props {
    keeperState: KeeperState;
    game: Game;
    scene: Scene;
    places: number[];
  }

  const { keeperState, game, scene, places }: Props = $props();
  const ranking = $derived(
    places.map((place, seat) => ({ place, seat, name: scene.seats[seat]?.name })).sort((a, b) => a.place - b.place),
  );
  const names = $derived(ranking.filter(({ place }) => place === 1).map(({ name }) => name));
</script>

<section class="hp-card hp-stack" aria-label={t('page.result')}>
  <h2>{t('page.result.won', { count: names.length, names })}</h2>
  <ol class="hp-list">
    {#each ranking as { place, seat, name } (seat)}
      <li class={['hp-row', { first: place === 1 }]}>
        <span class="place">{nth(place)}</span>
        <SeatAvatar {game} {seat} size={28} />
        <span class="hp-grow">{name}</span>
      </li>
    {/each}
  </ol>
  <div class="hp-buttons">
    <Button kind="primary" icon="chart" href={recordLink('review', keeperState)}>{t('page.review')}</Button>
    <Button icon="play" href={recordLink('record', keeperState)}>{t('page.replay')}</Button>
    <Button icon="download" onclick={() => downloadRecord(keeperState)}>{t('page.record.download')}</Button>
    <Button icon="plus" href="{SCREEN}/{keeperState.game}">{t('keeper.again')}</Button>
  </div>
  <game.Breakdown {scene} />
</section>

<style>
  h2 {
    font-size: 1.6rem;
    text-align: center;
  }
  li {
    padding: 3px 10px;
    border-radius: var(--radius);
  }
  .first {
    background: var(--warn-bg);
    font-weight: 700;
  }
  .place {
    min-width: 2em;
    font: 1rem var(--font-display);
  }
</style>
