<!-- @component Where each score came from, and how it compares with the Rival's. -->
<script lang="ts">
  import ScoreTable from './figures/ScoreTable.svelte';
  import type { GearworksScene } from './shapes';
  import { say } from './text';

  const { scene }: { scene: GearworksScene } = $props();
  const { points, rivals } = $derived(scene.reference);
  const { scores, standings } = $derived(scene.guide);
</script>

<ScoreTable names={scene.seats.map(({ name }) => name)} {scores} {standings} {points} />
{#if scene.guide.rival_score !== null}
  <p>
    {say('score.rival', {
      parts: scene.view.rival_parts,
      each: rivals[scene.view.options.rival ?? 'normal']?.points,
      points: scene.guide.rival_score,
    })}
    <b>{say(standings[0] === 1 ? 'score.rival_beaten' : 'score.rival_won')}</b>
  </p>
{/if}

<style>
  p {
    margin-top: 8px;
    font-size: 0.9rem;
  }
</style>
