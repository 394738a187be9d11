<!-- @component The ways back to a seat for someone whose browser has forgotten them. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import TextForm from '$kit/TextForm.svelte';
  import TextWithCode from '$kit/TextWithCode.svelte';
  import type { Table } from '../backend/types';
  import { attempt, errorOf } from '../common/failures';
  import { guest } from '../common/guest.svelte';
  import type { LiveTable } from './live-table.svelte';
  import { seatsOf } from './seats';

  const { live, table, onclose }: { live: LiveTable; table: Table; onclose: () => void } = $props();

  async function enterCode(code: string): Promise<void> {
    await guest.ensureExists();
    await live.api.enterSeatCode(code);
    live.reconnect();
    onclose();
  }

  async function claim(seat: number, name: string): Promise<void> {
    if (!guest.chosenName) await guest.setName(name);
    live.reconnect();
    await live.api.startVote({ kind: 'claim', seat });
    onclose();
  }
</script>

<Sheet title={t('page.find_seat')} {onclose}>
  <div class="hp-stack">
    <p>{t('page.find_seat.code')}</p>
    <TextForm
      label={t('page.code.field')}
      submitLabel={t('page.ok')}
      submit={(code) => errorOf(enterCode(code))}
      inputmode="numeric"
      autofocus
    />
    <p><TextWithCode text={t('page.find_seat.link')} /></p>
    {#if table.claimable.length}<p>{t('page.find_seat.vote')}</p>{/if}
    {#each seatsOf(table) as { name }, seat (seat)}
      {#if table.claimable.includes(seat)}
        <Button onclick={() => attempt(() => claim(seat, name))}>{t('page.find_seat.claim', { name })}</Button>
      {/if}
    {/each}
  </div>
</Sheet>
