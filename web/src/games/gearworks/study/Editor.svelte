<!-- @component The form for a set-up: the grid, all that each player holds, and the moment of the game. -->
<script lang="ts">
  import Choice from '$kit/Choice.svelte';
  import { t } from '$kit/i18n.svelte';
  import PlayerBadge from '$kit/PlayerBadge.svelte';
  import Switch from '$kit/Switch.svelte';
  import type { EditorProps } from '../../contract';
  import FieldFault from '../../editor/FieldFault.svelte';
  import SeatChoice from '../../editor/SeatChoice.svelte';
  import SeatFields from '../../editor/SeatFields.svelte';
  import Stepper from '../../editor/Stepper.svelte';
  import type { Gearworks } from '../shapes';
  import { say } from '../text';
  import { Entry, type Moment } from './entry.svelte';
  import EntryPad from './EntryPad.svelte';
  import GridSlots from './GridSlots.svelte';
  import type { Setup } from './setup';
  import Slots from './Slots.svelte';

  let {
    scene,
    fault,
    setup = $bindable(),
    options = $bindable(),
    names = $bindable(),
  }: EditorProps<Gearworks, Setup> = $props();

  const TINKERERS = ['painter', 'grinder', 'fitter', 'designer', 'none'];
  const MOMENTS: Moment[] = ['play', 'placed', 'build', 'drop'];

  const entry = new Entry(() => ({ setup, scene }));
  const { shown, moment } = $derived(entry);
  const { seats, reference, guide } = $derived(scene);
  const tinkerers = $derived(options.tinkerers as string[]);
  const rounds = $derived(Array.from({ length: reference.rounds }, (_, index) => index + 1));
  const moments = $derived(MOMENTS.filter((each) => each !== 'drop' || setup.round > 1 || each === moment));
  const hasEnded = $derived(['build', 'over'].includes(setup.phase));
  const isBetweenRounds = $derived(setup.round > 1 && ['deal', 'drop'].includes(setup.phase));

  /** Whoever had that tinkerer gets this seat's. */
  function chooseTinkerer(seat: number, who: string): void {
    const swapped = (old: string): string | undefined => (old === who && who !== 'none' ? tinkerers[seat] : old);
    options.tinkerers = tinkerers.map((old, at) => (at === seat ? who : swapped(old)));
  }

  function setPartsWon(seat: number, count: number): void {
    setup.parts_won = setup.players.map((_, at) => (at === seat ? count : (setup.parts_won?.[at] ?? 0)));
  }

  $effect(() => {
    // The keypad might be for a slot that is gone.
    void [seats.length, guide.lines.length, setup];
    entry.slot = undefined;
  });
  $effect(() => {
    if (fault) entry.slot = undefined;
  });
</script>

<div class="editor">
  <GridSlots {entry} />
  <FieldFault {fault} field="grid" />
  <p class="hp-hint">{say('edit.grid')}</p>
  <Choice
    legend={say('round.short')}
    values={rounds}
    value={setup.round}
    text={String}
    onchange={(round) => (setup.round = round)}
  />
  <SeatChoice
    legend={t('analysis.turn')}
    {seats}
    value={shown.turn}
    onchange={(seat) => entry.chooseSeat('turn', seat)}
  />
  <Choice
    legend={say('edit.moment')}
    values={moments}
    value={moments.find((each) => each === moment)}
    text={(each) => say(`edit.moment.${each}`)}
    hint={moments.some((each) => each === moment) ? undefined : say('edit.moment.other')}
    onchange={(each) => entry.chooseMoment(each)}
  />
  <FieldFault {fault} field="phase" />

  {#each setup.players.slice(0, seats.length) as player, seat (seat)}
    <SeatFields {seat} bind:name={names[seat]}>
      {#snippet figure()}<PlayerBadge {seat} size={28} />{/snippet}
      <Slots {entry} list={{ name: 'hand', seat }} {fault} />
      <Slots {entry} list={{ name: 'plans', seat }} {fault} />
      <Stepper
        label={t('gearworks.column.sparks')}
        value={player.sparks}
        most={reference.most_sparks}
        onchange={(sparks) => (player.sparks = sparks)}
      />
      <div class="whole">
        <label class="hp-row">
          <span class="hp-grow">{t('gearworks.column.tinkerer')}</span>
          <select class="hp-field" bind:value={() => tinkerers[seat], (who) => chooseTinkerer(seat, who ?? 'none')}>
            {#each TINKERERS as who (who)}<option value={who}>{t(`gearworks.option.tinkerers.${who}`)}</option>{/each}
          </select>
        </label>
        {#if tinkerers[seat] !== 'none'}
          <Switch label={say('ability.spent')} on={player.ability_used} onchange={(on) => (player.ability_used = on)} />
        {/if}
        {#if !hasEnded}<Switch label={say('edit.out')} on={player.out} onchange={(on) => (player.out = on)} />{/if}
      </div>
      {#if setup.phase === 'build' && (seat === shown.turn || player.parts)}
        <Slots {entry} list={{ name: 'parts', seat }} {fault} />
      {/if}
      {#if isBetweenRounds}
        <Stepper
          label={say('edit.parts_won')}
          value={shown.parts_won?.[seat] ?? 0}
          most={guide.lines.length}
          onchange={(count) => setPartsWon(seat, count)}
        />
      {/if}
      {#if setup.round > 1 || hasEnded || player.built.length || player.loose.length}
        <Slots {entry} list={{ name: 'built', seat }} {fault} />
        <Slots {entry} list={{ name: 'loose', seat }} {fault} />
      {/if}
    </SeatFields>
  {/each}

  <fieldset class="hp-fields">
    <legend>{say('edit.table')}</legend>
    {#if seats.length > 1}
      <div class="whole">
        <SeatChoice
          legend={say('edit.first')}
          {seats}
          value={shown.first}
          onchange={(seat) => entry.chooseSeat('first', seat)}
        />
      </div>
    {:else}
      <Stepper
        label={say('edit.rival_parts')}
        value={setup.rival_parts}
        most={reference.rounds * guide.lines.length}
        onchange={(count) => (setup.rival_parts = count)}
      />
    {/if}
    <Slots {entry} list={{ name: 'discards' }} {fault} />
    <Slots {entry} list={{ name: 'covered' }} {fault} />
    <p class="hp-hint">{say('edit.deck')}</p>
  </fieldset>

  {#if entry.slot}
    <div class="pad">
      <EntryPad {entry} slot={entry.slot} hasGrinder={tinkerers.slice(0, seats.length).includes('grinder')} />
    </div>
  {/if}
</div>

<style>
  /* Not a grid, in which the keypad could stick only within its own row. */
  .editor {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .whole {
    width: 100%;
  }
  select {
    width: auto;
    max-width: 60%;
  }
  .pad {
    position: sticky;
    bottom: -16px;
    z-index: 2;
    margin: 0 -16px -16px;
  }
</style>
