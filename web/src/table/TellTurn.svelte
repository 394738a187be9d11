<!-- @component A button that passes on "it's your turn" with the table's link: by the share sheet, or else by copying. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { copyFrom } from '$kit/device';
  import { loadMessages, t } from '$kit/i18n.svelte';
  import { toast } from '$kit/notices.svelte';
  import type { Table } from '../backend/types';
  import { reach } from './reach.svelte';
  import { seatsOf } from './seats';

  const { table, seat, ontold }: { table: Table; seat: number; ontold?: () => void } = $props();
  const name = $derived(seatsOf(table)[seat]?.name);
  const text = $derived(`${t('notify.tell.message', { name, game: table.game })} ${reach.known?.url}`);
  let field = $state<HTMLInputElement>();
  let isShown = $state(false);

  function tell({ currentTarget }: MouseEvent): void {
    // It rejects when the player closes the share sheet, which is no failure.
    if ('share' in navigator) return void navigator.share({ text }).then(ontold, () => undefined);
    isShown = !field || !copyFrom(field);
    toast(t(isShown ? 'notify.tell.selected' : 'notify.tell.copied', { name }));
    if (isShown) return;
    (currentTarget as HTMLElement).focus();
    ontold?.();
  }
</script>

{#await loadMessages('notify') then}
  <input
    class={isShown ? 'hp-field' : 'sr-only'}
    readonly
    tabindex="-1"
    aria-hidden={!isShown}
    aria-label={t('notify.tell')}
    value={text}
    bind:this={field}
  />
  <Button kind="primary" icon={'share' in navigator ? 'share' : 'copy'} onclick={tell}>{t('notify.tell')}</Button>
{/await}
