<!-- @component The row of buttons. The main one never moves, and the answers to a question go beside it. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { onKeys } from '$kit/keys';
  import SuggestionRing from '../../SuggestionRing.svelte';
  import { marksOf } from '../../suggestions';
  import type { BuildDraft } from '../round-end/build-draft.svelte';
  import type { Player, Props as BoardProps } from '../shapes';
  import { say } from '../text';
  import ActionButton from './ActionButton.svelte';
  import type { Turn } from './turn.svelte';

  interface Props {
    board: BoardProps;
    me: Player;
    turn: Turn;
    draft: BuildDraft;
    /** The id of the line that words the question. */
    prompt: string;
    /** Brings back the round's end, after a look at the grid. */
    onreview: (() => void) | undefined;
  }

  interface Action {
    label: string;
    kind?: 'plain';
    small?: string;
    idle?: boolean;
    pressed?: boolean;
    onpress: () => void;
  }

  const { board, me, turn, draft, prompt, onreview }: Props = $props();
  let row: HTMLElement;

  const { phase, placed } = $derived(board.scene.view);
  const { prices } = $derived(board.scene.reference);
  const myTurn = $derived(board.scene.turn === board.scene.me);
  const cannot = (move: string): boolean => !turn.canAct || !(move in board.details);
  const markOf = (...kinds: string[]) => turn.mark(({ kind, buys }) => kinds.includes(buys ?? kind));
  /** Only a suggestion that the main button would follow, as things are chosen now. */
  const mainMark = $derived.by(() => {
    if (phase === 'build') return draft.mark;
    return turn.excess ? marksOf(board).find(({ move }) => turn.draft?.includes(move)) : markOf('pass', 'end');
  });
  const free = $derived('buy plan free' in board.details);

  function finishBuilding(): Action {
    const small = me.parts.length ? say('points.gain', { points: draft.points }) : undefined;
    const label = say(draft.moves.length ? 'build' : 'done');
    if (myTurn && !board.order) return { label, small, idle: !turn.canAct, onpress: () => turn.send(draft.turn) };
    if (!me.parts.length) return { label, idle: true, onpress: () => turn.tell(say('wait')) };
    return {
      label: board.order ? say(board.orderState === 'sending' ? 'sending' : 'ready') : label,
      small,
      idle: board.hasMoved,
      pressed: !!board.order,
      onpress: () => draft.toggleReady(),
    };
  }

  const main: Action = $derived.by(() => {
    if (phase === 'build') return finishBuilding();
    if (turn.excess) {
      const idle = !turn.canAct || turn.chosen.length < turn.excess;
      const onpress = () =>
        idle ? turn.tell(say(myTurn ? 'prompt.drop' : 'wait', { count: turn.excess })) : turn.drop();
      return { label: say('drop'), small: `${turn.chosen.length} / ${turn.excess}`, idle, onpress };
    }
    if (myTurn && placed && !turn.busy)
      return { label: say('end'), idle: cannot('end'), onpress: () => turn.send(['end']) };
    return {
      label: say(me.out ? 'stay_out' : 'pass'),
      kind: 'plain',
      idle: cannot('pass'),
      onpress: () => turn.pass(),
    };
  });

  /** Focuses the first answer, and afterwards whatever had the focus before. */
  function focusAnswers(answers: HTMLElement): () => void {
    const opener = document.activeElement;
    answers.querySelector<HTMLElement>('.go')?.focus();
    return () =>
      queueMicrotask(() => {
        if (document.activeElement !== document.body) return;
        const stays = opener instanceof HTMLElement && opener.matches('[data-cell]');
        (stays ? opener : row?.querySelector<HTMLElement>('[data-main] button'))?.focus();
      });
  }

  const onkeydown = $derived(
    onKeys({
      p: main.onpress,
      ...(phase === 'play' && {
        g: () => turn.buy('card'),
        n: () => turn.buy('plan'),
        x: () => turn.toggleScrapping(),
      }),
    }),
  );
</script>

<svelte:window onkeydown={(event) => event.repeat || board.handHidden || onkeydown(event)} />

<div class="controls" bind:this={row} aria-busy={turn.busy}>
  {#if turn.offer}
    {#key turn.offer}
      <div class="tools" role="group" aria-label={say('answers')} {@attach focusAnswers}>
        <span class="cancel">
          <Button icon="close" label={say('cancel')} onclick={() => turn.cancel()} /><SuggestionRing
            mark={turn.markOfWayBack}
          />
        </span>
        {#each turn.offer.choices as choice (choice.label)}
          <ActionButton
            kind="go"
            label={choice.label}
            sparks={choice.sparks}
            describedby={prompt}
            mark={turn.offer.choices.length > 1
              ? marksOf(board).find(({ move }) => move === choice.moves[0])
              : undefined}
            onpress={() => turn.accept(choice)}
          />
        {/each}
      </div>
    {/key}
  {:else if phase === 'play'}
    <div class="tools">
      {#if me.out}
        <ActionButton
          label={say('rejoin')}
          sparks={-prices.rejoin}
          idle={cannot('rejoin')}
          mark={markOf('rejoin')}
          onpress={() => turn.rejoin()}
        />
        <ActionButton
          label={say('standing')}
          small={say(board.orderState ? 'sending' : 'standing.small')}
          pressed={!!board.order}
          onpress={() => turn.toggleAutoPass()}
        />
      {:else}
        <ActionButton
          label={say('buy_card')}
          sparks={-prices.card}
          idle={cannot('buy card')}
          mark={markOf('card')}
          onpress={() => turn.buy('card')}
        />
        <ActionButton
          label={say('buy_plan')}
          sparks={free ? 0 : -prices.plan}
          small={say('free')}
          idle={cannot(free ? 'buy plan free' : 'buy plan')}
          mark={markOf('plan')}
          onpress={() => turn.buy('plan')}
        />
      {/if}
      <ActionButton
        label={say('scrap')}
        sparks={1}
        idle={!turn.canAct || me.hand_size < 2}
        pressed={turn.scrapping}
        mark={turn.markOfWayBack ?? markOf('scrap')}
        onpress={() => turn.toggleScrapping()}
      />
    </div>
  {:else if phase === 'build'}
    <div class="tools">
      {#if turn.unknown.plan && me.parts.length}
        <ActionButton label={say('unknown.name_plan')} onpress={() => turn.askFor('plan')} />
      {/if}
      {#if onreview}
        <ActionButton label={say('end.open')} mark={draft.missedMark} onpress={onreview} />
      {:else if draft.plans.length}
        <ActionButton
          label={say('building.best')}
          small={say('points.gain', { points: draft.best })}
          idle={draft.isLocked || draft.points === draft.best}
          onpress={() => draft.suggest()}
        />
      {/if}
    </div>
  {/if}
  <div class="main" data-main><ActionButton kind="brass" {...main} mark={mainMark} /></div>
</div>

<style>
  .controls {
    display: flex;
    gap: 6px;
    justify-content: end;
    height: 100%;
    font-size: 0.75rem;
  }
  .tools {
    display: flex;
    flex: 1;
    gap: 4px;
    min-width: 0;
  }
  .cancel {
    position: relative;
    display: flex;
    border-radius: var(--radius);
  }
  .main {
    z-index: 1;
    display: flex;
    flex: 0 0 28%;
  }
  @container board (min-width: 43.75rem) and (min-height: 32.5rem) {
    .controls {
      gap: 14px;
      font-size: 0.938rem;
    }
    .tools {
      gap: 8px;
    }
  }
  @container board (width < 19rem) or (height < 15rem) {
    .controls,
    .tools {
      flex-wrap: wrap;
    }
    .tools,
    .main {
      flex: 100%;
    }
  }
</style>
