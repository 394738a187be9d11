<!-- @component A score pad that saves itself at every change. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { namesOrNumbers } from '$kit/typed-names';
  import { untrack } from 'svelte';
  import { backend } from '../../backend/backend';
  import { Refused } from '../../backend/errors';
  import type { GameInfo } from '../../backend/types';
  import { failureText } from '../../common/failures';
  import { deleteRealGame, loadRealGame, saveRealGame, type RealGame } from '../../common/real-games';
  import type { PadFault, ScorePad } from '../../games/contract';
  import NameFields from './NameFields.svelte';

  const { info, pad, saved }: { info: GameInfo; pad: ScorePad; saved: RealGame } = $props();
  let game = $state.raw(untrack(() => saved));
  /** The pad as it was last read. */
  let loaded = $state.raw(untrack(() => saved));
  let isStored = $state(true);
  let newNames = $state<string[]>();
  let isDeleting = $state(false);

  async function change(fields: Partial<RealGame>): Promise<void> {
    game = { ...game, ...fields };
    isStored = await saveRealGame(game);
  }

  /** Another tab may have gone on with this pad, and the next tap here would undo that. */
  async function catchUp(): Promise<void> {
    const [shown, stored] = [game, await loadRealGame(game.id)];
    if (!stored || !isStored || shown !== game) return;
    if (JSON.stringify([stored.names, stored.data]) !== JSON.stringify([game.names, game.data])) game = loaded = stored;
  }

  async function calculate(question: object): Promise<object | PadFault> {
    try {
      return await backend.study.calculate(info.id, question);
    } catch (failure) {
      const seat = failure instanceof Refused ? failure.refusal.params.player : undefined;
      return { fault: failureText(failure), seat: typeof seat === 'number' ? seat : undefined };
    }
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void change({ names: namesOrNumbers(newNames ?? game.names, game.names.length) });
    newNames = undefined;
  }

  async function remove(): Promise<void> {
    await deleteRealGame(game.id);
    router.go('companion');
  }
</script>

<svelte:window onfocus={catchUp} />
<svelte:document onvisibilitychange={catchUp} />

<div class="hp-stack pad">
  {#if !isStored}<p class="hp-card" role="alert">{t('score.not_saved')}</p>{/if}
  {#key loaded}
    <pad.Pad
      names={game.names}
      reference={info.reference}
      entries={loaded.data}
      {calculate}
      onchange={(data, winners) => change({ data, winners })}
    />
  {/key}
  {#if game.winners}<Button icon="plus" href="score/{info.id}">{t('score.new')}</Button>{/if}
  <div class="hp-buttons">
    <Button kind="quiet" icon="people" onclick={() => (newNames = [...game.names])}>{t('score.rename')}</Button>
    <Button kind="quiet" icon="bin" onclick={() => (isDeleting = true)}>{t('score.delete')}</Button>
  </div>
</div>

{#if newNames}
  <Sheet title={t('score.rename')} onclose={() => (newNames = undefined)}>
    <form class="hp-stack" onsubmit={rename}>
      <NameFields bind:names={newNames} count={game.names.length} />
      <Button kind="primary" type="submit">{t('score.save')}</Button>
    </form>
  </Sheet>
{:else if isDeleting}
  <Sheet title={t('score.delete.ask')} onclose={() => (isDeleting = false)}>
    <div class="hp-buttons">
      <Button onclick={() => (isDeleting = false)}>{t('page.cancel')}</Button>
      <Button kind="primary" onclick={remove}>{t('score.delete')}</Button>
    </div>
  </Sheet>
{/if}

<style>
  .pad {
    width: 100%;
    max-width: 44rem;
    margin-inline: auto;
  }
</style>
