<!-- @component The form for a set-up: each runner's square, carrots and lettuces, and how far the turn has got. -->
<script lang="ts">
  import { nth, t } from '$kit/i18n.svelte';
  import { changeSettings, settings } from '$kit/settings.svelte';
  import Switch from '$kit/Switch.svelte';
  import type { EditorProps } from '../contract';
  import FieldFault from '../editor/FieldFault.svelte';
  import SeatChoice from '../editor/SeatChoice.svelte';
  import SeatFields from '../editor/SeatFields.svelte';
  import Avatar from './Avatar.svelte';
  import { BOX_NUMBERS, shownNumber } from './numbering';
  import { homeOf, squaresOf } from './scene';
  import { fitted, type Setup } from './setup';
  import { say, squareName } from './text';
  import type { RaceShapes } from './types';

  let { scene, fault, setup = $bindable(), names = $bindable() }: EditorProps<RaceShapes, Setup> = $props();

  const { seats } = $derived(scene);
  const { turn, phase } = $derived(fitted(setup, scene));
  const track = $derived(squaresOf(scene).slice(0, homeOf(scene)));
  const kindOf = (seat: number): string | undefined => track[setup.runners[seat]?.square ?? -1]?.kind;

  function setMoment(turn: number, phase?: Setup['phase']): void {
    Object.assign(setup, { turn, phase, last_cost: undefined });
  }

  /** `choice` is a square of the track or, below zero, a place at the finish. */
  function put(runner: Setup['runners'][number], seat: number, choice: number): void {
    if (choice < 0 && !runner.place) [runner.lettuces, runner.carrots] = [0, 0];
    [runner.place, runner.square] = choice < 0 ? [-choice, undefined] : [null, choice];
    runner.eaten &&= kindOf(seat) === 'lettuce';
    if (seat === turn) setMoment(turn);
  }
</script>

<Switch
  label={say('box_numbers')}
  on={settings.switches[BOX_NUMBERS] ?? false}
  onchange={(on) => changeSettings({ switches: { ...settings.switches, [BOX_NUMBERS]: on } })}
/>
{#each setup.runners.slice(0, seats.length) as runner, seat (seat)}
  <SeatFields {seat} bind:name={names[seat]}>
    {#snippet figure()}<Avatar {seat} size={28} />{/snippet}
    <label class="square">
      {say('column.square')}
      <select
        class="hp-field"
        bind:value={() => (runner.place ? -runner.place : (runner.square ?? 0)), (choice) => put(runner, seat, choice)}
      >
        {#each track as info, square (square)}
          <option value={square}>
            {shownNumber(square)} · {square ? say(`kind.${info.kind}`) : squareName(0, info)}
          </option>
        {/each}
        {#each { length: Math.max(seats.length - 1, runner.place ?? 0) }, index}
          <option value={-index - 1}>{say('edit.finished', { place: nth(index + 1) })}</option>
        {/each}
      </select>
    </label>
    <label>
      {say('column.carrots')}
      <input
        class="hp-field"
        type="number"
        inputmode="numeric"
        min="0"
        onfocus={(event) => event.currentTarget.select()}
        bind:value={runner.carrots}
      />
    </label>
    <label>
      {say('column.lettuces')}
      <select class="hp-field" bind:value={runner.lettuces}>
        {#each [0, 1, 2, 3] as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
    {#each ['square', 'carrots', 'lettuces'] as field (field)}<FieldFault {fault} field="{seat}.{field}" />{/each}
    {#if kindOf(seat) === 'lettuce'}
      <div class="whole">
        <Switch label={say('edit.eaten')} on={runner.eaten} onchange={(on) => (runner.eaten = on)} />
      </div>
    {/if}
  </SeatFields>
{/each}
<SeatChoice legend={t('analysis.turn')} {seats} value={turn} onchange={(seat) => setMoment(seat)} />
{#if phase !== 'over' && kindOf(turn) === 'number'}
  <Switch label={say('edit.paid')} on={phase === 'move'} onchange={(on) => setMoment(turn, on ? 'move' : undefined)} />
{:else if phase !== 'over' && kindOf(turn) === 'hare'}
  <Switch
    label={say('edit.choosing')}
    on={phase === 'choose'}
    onchange={(on) => setMoment(turn, on ? 'choose' : undefined)}
  />
{/if}
<FieldFault {fault} field="turn" />

<style>
  label.square {
    flex-grow: 2.4;
  }

  .whole {
    width: 100%;
  }
</style>
