<!-- @component Each runner's square, carrots and lettuces, to be typed in. -->
<script lang="ts" module>
  export interface Setup {
    runners: { square: number; carrots: number; lettuces: number; eaten: boolean; place: number | null }[];
  }
</script>

<script lang="ts">
  import { nth } from '$kit/i18n.svelte';
  import { changeSettings, settings } from '$kit/settings.svelte';
  import Switch from '$kit/Switch.svelte';
  import type { EditorProps } from '../contract';
  import Avatar from './Avatar.svelte';
  import { AS_ON_THE_BOX, shownNumber } from './numbering';
  import { homeOf, squaresOf } from './race';
  import type { RaceShapes } from './types';
  import { say, squareName } from './words';

  let { scene, setup = $bindable() }: EditorProps<RaceShapes, Setup> = $props();

  const track = $derived(squaresOf(scene).slice(0, homeOf(scene)));
  const places = $derived([...scene.seats.keys()].slice(1));
  const onLettuce = (square: number): boolean => track[square]?.kind === 'lettuce';

  /** A spot is a square of the track or, below zero, a place at the finish. */
  function put(runner: Setup['runners'][number], spot: number): void {
    const goal = scene.guide.goals.find(({ stone }) => stone === null || stone === -spot);
    runner.place = spot < 0 ? -spot : null;
    runner.square = spot < 0 ? (goal?.square ?? 0) : spot;
    runner.eaten &&= onLettuce(spot);
    if (spot < 0) [runner.lettuces, runner.carrots] = [0, 0];
  }
</script>

<Switch
  label={say('box_numbers')}
  on={settings.switches[AS_ON_THE_BOX] ?? false}
  onchange={(on) => changeSettings({ switches: { ...settings.switches, [AS_ON_THE_BOX]: on } })}
/>
{#each setup.runners as runner, seat (seat)}
  <fieldset class="hp-fields">
    <legend><Avatar {seat} size={22} /> {scene.seats[seat]?.name}</legend>
    <label class="square">
      {say('column.square')}
      <select
        class="hp-field"
        bind:value={() => (runner.place ? -runner.place : runner.square), (spot) => put(runner, spot)}
      >
        {#each track as facts, square (square)}
          <option value={square}>
            {shownNumber(square)} · {square ? say(`kind.${facts.kind}`) : squareName(0, facts)}
          </option>
        {/each}
        {#each places as place (place)}<option value={-place}>
            {say('edit.finished', { place: nth(place) })}
          </option>{/each}
      </select>
    </label>
    <label>
      {say('column.carrots')}
      <input
        class="hp-field"
        type="number"
        inputmode="numeric"
        min="0"
        bind:value={() => runner.carrots, (count) => (runner.carrots = count ?? 0)}
      />
    </label>
    <label>
      {say('column.lettuces')}
      <select class="hp-field" bind:value={runner.lettuces}>
        {#each [0, 1, 2, 3] as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
    {#if onLettuce(runner.square)}
      <div class="whole">
        <Switch label={say('edit.eaten')} on={runner.eaten} onchange={(on) => (runner.eaten = on)} />
      </div>
    {/if}
  </fieldset>
{/each}
<p class="hp-hint">{say('edit.hint')}</p>

<style>
  .square {
    flex-grow: 2.4;
  }

  .whole {
    width: 100%;
  }
</style>
