<!-- @component The finish calculator, beside the race card. It begins with the runner to move, once that has set off. -->
<script lang="ts">
  import Choice from '$kit/Choice.svelte';
  import { nth } from '$kit/i18n.svelte';
  import { changeSettings, settings } from '$kit/settings.svelte';
  import Switch from '$kit/Switch.svelte';
  import { untrack } from 'svelte';
  import type { CalculatorProps } from '../../contract';
  import { BOX_NUMBERS, shownNumber } from '../numbering';
  import RaceCard from '../RaceCard.svelte';
  import { followedRunner, homeOf, squaresOf } from '../scene';
  import { say } from '../text';
  import type { RaceScene, RaceShapes } from '../types';
  import Ways from './Ways.svelte';

  const { scene, calculate }: CalculatorProps<RaceShapes> = $props();

  const EXAMPLE = { square: 55, carrots: 40, lettuces: 0, eating: false };
  const OPTIONS = { lettuce: ['flat', 'rank'], finish: ['home', 'stones'] };
  const MAX_CARROTS = 9999;

  const question = $state(untrack(firstQuestion));
  let shown = $state.raw<{ answer: RaceShapes['answer']; carrots: number } | { problem: string }>();

  const track = $derived(squaresOf(scene).slice(0, homeOf(scene)));
  /** The race card marks the rank and the carrots that were entered. */
  const cardScene: RaceScene = $derived({
    ...scene,
    view: {
      ...scene.view,
      options: { ...scene.view.options, lettuce: question.lettuce, finish: question.finish },
      runners: scene.view.runners.map((runner) => ({ ...runner, carrots: question.carrots })),
    },
    guide: { ...scene.guide, runners: scene.guide.runners.map((runner) => ({ ...runner, rank: question.place })) },
  });

  function firstQuestion(): RaceShapes['question'] {
    const runner = followedRunner(scene);
    const { square, carrots, lettuces, eating } = runner?.square ? runner : EXAMPLE;
    const { lettuce, finish } = scene.view.options;
    return { square, carrots, lettuces, eating, place: runner?.finishes[0]?.place ?? 1, lettuce, finish };
  }

  $effect(() => {
    const asked = { ...question };
    const { carrots } = asked;
    if (!Number.isInteger(carrots) || carrots < 0 || carrots > MAX_CARROTS) {
      shown = { problem: say('ways.enter_carrots', { most: MAX_CARROTS }) };
      return;
    }
    let isLatest = true;
    void calculate(asked).then((answer) => {
      if (isLatest) shown = typeof answer === 'string' ? { problem: answer } : { answer, carrots };
    });
    return () => (isLatest = false);
  });
</script>

<div class="hp-columns">
  <section class="hp-card hp-stack" aria-label={say('ways')}>
    <div class="hp-fields">
      <label class="square">
        {say('column.square')}
        <select class="hp-field" bind:value={question.square}>
          {#each track as info, square (square)}
            <option value={square}>{shownNumber(square)} · {say(square ? `kind.${info.kind}` : 'square.start')}</option>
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
          max={MAX_CARROTS}
          onfocus={(event) => event.currentTarget.select()}
          bind:value={question.carrots}
        />
      </label>
      <label>
        {say('column.lettuces')}
        <select class="hp-field" bind:value={question.lettuces}>
          {#each [0, 1, 2, 3] as count (count)}<option value={count}>{count}</option>{/each}
        </select>
      </label>
    </div>
    {#if track[question.square]?.kind === 'lettuce' && question.lettuces}
      <Switch label={say('edit.eaten')} on={!question.eating} onchange={(on) => (question.eating = !on)} />
    {/if}
    <Choice
      legend={say('ways.place')}
      values={Array.from(scene.seats.slice(1), (_, index) => index + 1)}
      value={question.place}
      text={nth}
      onchange={(place) => (question.place = place)}
    />
    {#if shown && 'problem' in shown}
      <p role="alert">{shown.problem}</p>
    {:else if shown}
      {#each shown.answer.by_moves as found, index (index)}
        <Ways {...found} moves={index + 1} carrots={shown.carrots} {track} />
      {/each}
    {/if}
    <p class="hp-hint">{say('ways.assumed', { place: question.place })}</p>
    {#each Object.entries(OPTIONS) as [name, values] (name)}
      <Choice
        legend={say(`option.${name}`)}
        {values}
        value={question[name as keyof typeof OPTIONS]}
        text={(value) => say(`option.${name}.${value}`)}
        onchange={(value) => Object.assign(question, { [name]: value })}
      />
    {/each}
    <Switch
      label={say('box_numbers')}
      on={settings.switches[BOX_NUMBERS] ?? false}
      onchange={(on) => changeSettings({ switches: { ...settings.switches, [BOX_NUMBERS]: on } })}
    />
  </section>
  <section class="hp-card hp-stack large">
    <h2>{say('reference')}</h2>
    <RaceCard scene={cardScene} />
  </section>
</div>

<style>
  .hp-fields {
    padding: 0;
    border: 0;
  }
  label.square {
    flex-grow: 2.4;
  }
  [role='alert'] {
    color: var(--bad);
  }
  .hp-card.large > :global(.card) {
    font-size: 1.12rem;
  }
  /* A sheet is a card already. */
  :global(dialog) .hp-card {
    padding: 0;
    border: 0;
    box-shadow: none;
  }
</style>
