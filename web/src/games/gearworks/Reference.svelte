<!-- @component The reference card: placing, spark prices, the round's end and scoring. -->
<script lang="ts">
  import RowDirection from './art/RowDirection.svelte';
  import Spark from './art/Spark.svelte';
  import WantedFlag from './art/WantedFlag.svelte';
  import ContraptionCard from './figures/ContraptionCard.svelte';
  import Sparks from './figures/Sparks.svelte';
  import { plansInGame } from './pieces';
  import Tinkerer from './players/Tinkerer.svelte';
  import Example from './rulebook/Example.svelte';
  import type { GearworksScene } from './shapes';
  import { say } from './text';

  const { scene }: { scene: GearworksScene } = $props();

  const { prices, points, ...facts } = $derived(scene.reference);
  const sparks = $derived({
    click: 1,
    scrap: 1,
    card: -prices.card,
    rejoin: -prices.rejoin,
    plan: -prices.plan,
    cover: -prices.cover,
  });
  const scores = $derived({ whole: points.both, half: points.one, loose: points.loose, sparks: 1 });
  const plans = $derived(plansInGame(scene));
  const hasOwnDeck = $derived(!!scene.view.options.contraptions);
  const isSolo = $derived(scene.guide.rival_score !== null);
  const tinkerers = $derived(new Set(scene.view.options.tinkerers.filter((name) => name !== 'none')));
</script>

<div class="card">
  <p>{say('ref.aim', facts)}</p>

  <h3>{say('ref.placing')}</h3>
  <p>{say('ref.turn')}</p>
  <div class="rule">
    <Example name="column" />
    <p>{say('ref.column')}</p>
  </div>
  <div class="rule">
    <Example name="row" />
    <p>{say('ref.row')} (<RowDirection direction="rising" /> / <RowDirection direction="falling" />)</p>
  </div>
  <div class="rule">
    <Example name="click" />
    <p>{say('ref.click')}</p>
  </div>
  <p><Spark /> {say('ref.bolt')}</p>
  <p><span class="flag"><WantedFlag /></span> {say('ref.wanted')}</p>

  <h3>{say('ref.sparks', facts)}</h3>
  <dl>
    {#each Object.entries(sparks) as [name, change] (name)}
      <dt>{say(`ref.price.${name}`, facts)}</dt>
      <dd><Sparks {change} /></dd>
    {/each}
  </dl>

  <h3>{say('ref.end')}</h3>
  <ol>
    {#each ['parts', 'build', 'tinkerers', 'deal', ...(isSolo ? [] : ['leader']), 'catch_up'] as step (step)}
      {const text = $derived(isSolo && step === 'catch_up' ? 'catch_up_rival' : step)}
      <li><b>{say(`end.${step}`)}.</b> {say(`ref.step.${text}`, facts)}</li>
    {/each}
  </ol>

  <h3>{say('score')}</h3>
  <dl>
    {#each Object.entries(scores) as [name, count] (name)}
      <dt>{say(`score.${name}`)}</dt>
      <dd>{say('score.each', { count })}</dd>
    {/each}
  </dl>
  <p>{say(isSolo ? 'ref.tie_rival' : 'ref.tie')}</p>

  {#if tinkerers.size}
    <h3>{say('ref.tinkerers')}</h3>
    {#each tinkerers as who (who)}<Tinkerer {scene} {who} />{/each}
  {/if}
  {#if isSolo}
    <h3>{say('ref.rival')}</h3>
    <Tinkerer {scene} who="rival" />
  {/if}

  <details>
    <summary>{say(hasOwnDeck ? 'ref.own_plans' : 'ref.plans', { count: plans.length })}</summary>
    <div class="plans">
      {#each plans as plan, index (index)}<ContraptionCard {plan} />{/each}
    </div>
  </details>
  <small>{say(hasOwnDeck ? 'stand_ins.own_deck' : 'stand_ins')} {say('credit')}</small>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 0.92rem;
  }
  h3 {
    margin-top: 8px;
    border-bottom: 2px solid #c8952f;
    font-size: 1.15rem;
  }
  .rule {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    align-items: center;
  }
  .rule p {
    flex: 1 1 10rem;
  }
  .flag {
    display: inline-grid;
    width: 18px;
    vertical-align: middle;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 12px;
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 700;
    text-align: right;
  }
  ol {
    display: grid;
    gap: 3px;
    margin: 0;
    padding-left: 1.4em;
  }
  summary {
    padding-block: 11px;
    font: 1.15rem/1.25 var(--font-display);
    cursor: pointer;
  }
  .plans {
    font-size: 0.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.4rem, 100%), 1fr));
    gap: 6px;
  }
  small {
    color: var(--ink-soft);
  }
</style>
