<!-- @component Who is here, the group's tally, and what can be done about a seat. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import { EASY_BOT } from '../app/bots';
  import { attempt } from '../app/failures';
  import Confirm, { type Grave } from './Confirm.svelte';
  import Figure from './Figure.svelte';
  import HintSwitch from './HintSwitch.svelte';
  import Presence from './Presence.svelte';
  import { claim } from './seats';
  import type { Sitting } from './sitting.svelte';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();
  const { live, game, table, seats } = $derived(sitting);
  const playing = $derived(table.status === 'playing' && !live.television);
  let grave = $state<Grave>();

  function leave(seat: number): void {
    grave = { title: t('page.seat.leave'), text: t('page.seat.leave.hint'), act: () => live.api.leave(seat) };
  }

  function remove(seat: number, name: string): void {
    const text = t('page.seat.remove.hint', { name });
    grave = { title: t('page.seat.remove'), text, act: () => live.api.giveSeat(seat, EASY_BOT) };
  }

  async function closeAfter(asking: Promise<boolean>): Promise<void> {
    if (await asking) onclose();
  }
</script>

<Sheet title={t('page.players')} {onclose}>
  <ul class="hp-list hp-stack">
    {#each seats as { name, isMine, isBot, isAway }, seat (seat)}
      <li class="hp-row">
        <Figure {game} {seat} size={34} />
        <div class="who"><strong>{name}</strong><Presence {table} index={seat} /></div>
        <HintSwitch {live} {table} index={seat} />
        {#if playing && table.seats[seat]?.person}
          {#if isMine && isBot}
            <Button onclick={() => closeAfter(attempt(() => live.api.comeBack(seat)))}>{t('page.seat.return')}</Button>
          {:else if isMine}
            <Button onclick={() => leave(seat)}>{t('page.seat.leave')}</Button>
          {:else if table.seat === null}
            <Button onclick={() => closeAfter(claim(live, seat, name))}>{t('page.claim')}</Button>
          {:else}
            {#if !isBot && (isAway || table.turn === seat)}
              <Button onclick={() => closeAfter(attempt(() => live.api.ask({ kind: 'replace', seat })))}>
                {t('page.seat.replace')}
              </Button>
            {/if}
            {#if table.is_host}<Button onclick={() => remove(seat, name)}>{t('page.seat.remove')}</Button>{/if}
          {/if}
        {/if}
      </li>
    {/each}
    {#if table.spectators}<li class="hp-hint">{t('page.spectators', { count: table.spectators })}</li>{/if}
  </ul>
</Sheet>

{#if grave}<Confirm {...grave} {onclose} />{/if}

<style>
  li {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
  li > :global(.button) {
    font-size: 0.875rem;
  }
  .who {
    flex: 1 1 7rem;
    min-width: 0;
  }
</style>
