<!-- @component How often one person has finished ahead of each of the others. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import type { Standings } from '../../backend/groups';

  const { standings }: { standings: Standings } = $props();
  const { rows, head_to_head } = $derived(standings);
  const people = $derived(rows.filter((_, row) => head_to_head.some((pair) => pair.rows.includes(row))));
  /** By name, as a person's row differs from game to game. */
  let chosen = $state<string | null>(null);
  const person = $derived(people.find(({ name }) => name === chosen) ?? people.find(({ is_me }) => is_me) ?? people[0]);
  const records = $derived(
    head_to_head.flatMap((pair) => {
      const side = pair.rows.findIndex((row) => rows[row] === person);
      if (side < 0) return [];
      const [won = 0, lost = 0] = side ? [...pair.ahead].reverse() : pair.ahead;
      return [{ name: rows[pair.rows[1 - side] ?? 0]?.name, won, lost, level: pair.level }];
    }),
  );
</script>

<section class="hp-card hp-stack">
  <div class="hp-row head">
    <h2 class="hp-grow">{t('group.head_to_head')}</h2>
    <select
      class="hp-field"
      aria-label={t('group.head_to_head.whose')}
      bind:value={() => person?.name ?? null, (name) => (chosen = name)}
    >
      {#each people as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
  </div>
  <ul class="hp-list hp-stack">
    {#each records as { name, won, lost, level } (name)}
      <li>
        <div class="hp-row">
          <span class="hp-grow">{t('group.head_to_head.against', { name })}</span>
          <strong>{t(level ? 'group.head_to_head.level' : 'group.head_to_head.score', { won, lost, level })}</strong>
        </div>
        <div class="bar" aria-hidden="true">
          <span class="won" style:flex-grow={won}></span>
          <span style:flex-grow={level}></span>
          <span class="lost" style:flex-grow={lost}></span>
        </div>
      </li>
    {/each}
  </ul>
  <p class="hp-hint">{t('group.head_to_head.hint')}</p>
</section>

<style>
  .hp-row {
    flex-wrap: wrap;
  }
  .hp-grow {
    flex-basis: 7rem;
  }
  select {
    width: auto;
    max-width: min(100%, 11rem);
  }
  .bar {
    display: flex;
    height: 8px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .won {
    background: var(--good);
  }
  .lost {
    background: var(--accent);
  }
</style>
