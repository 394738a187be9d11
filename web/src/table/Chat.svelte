<!-- @component Quick reactions and the chat field. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { isComposing } from '$kit/keys';
  import { catalogue } from '../common/catalogue';
  import { attempt } from '../common/failures';
  import TextField from '$kit/TextField.svelte';
  import { guest } from '../common/guest.svelte';
  import type { LiveTable } from './live-table.svelte';
  import Reaction from './Reaction.svelte';

  const { live }: { live: LiveTable } = $props();
  let text = $state('');

  async function say(send: () => Promise<unknown>): Promise<boolean> {
    // A spectator speaks under their own name, which may be one that we made up.
    return (Boolean(live.table?.my_seats.length || guest.chosenName) || (await guest.askName())) && attempt(send);
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    // Leaving the field commits a syllable still being composed, which would otherwise come back after sending.
    const field = event.currentTarget.querySelector('input');
    field?.blur();
    field?.focus();
    const message = text;
    if (!message.trim()) return;
    text = '';
    if (!(await say(() => live.api.chat(message)))) text = message + text;
  }

  /** Escape gives the keyboard back to the board's shortcuts. In a sheet it closes the sheet. */
  function leaveOnEscape(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const field = event.currentTarget;
    if (event.key !== 'Escape' || isComposing(event) || field.closest('dialog')) return;
    event.stopPropagation();
    field.blur();
  }
</script>

<div class="reactions">
  {#each catalogue.reactions as reaction (reaction)}
    <Button kind="quiet" label={t(`table.reaction.${reaction}`)} onclick={() => say(() => live.api.react(reaction))}>
      <Reaction {reaction} size={28} />
    </Button>
  {/each}
</div>
<form class="hp-row" {onsubmit}>
  <TextField bind:value={text} label={t('page.chat.field')} enterkeyhint="send" onkeydown={leaveOnEscape} data-chat />
  <Button type="submit" icon="send" label={t('page.chat.send')} />
</form>

<style>
  .reactions {
    display: flex;
    justify-content: space-between;
  }
  .reactions > :global(.button) {
    padding: 0;
  }
</style>
