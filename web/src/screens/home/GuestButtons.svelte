<!-- @component What a guest can do about their name and their devices. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { backend } from '../../backend/backend';
  import { guest } from '../../common/guest.svelte';
  import ConfirmSheet, { type Confirmation } from '../../table/ConfirmSheet.svelte';

  let confirmation = $state<Confirmation>();
  const signOuts = $derived(guest.otherDevices ? (['others', 'this'] as const) : (['this'] as const));
</script>

<Button kind="quiet" onclick={() => guest.askName()}>{t('page.name.change', { name: guest.name })}</Button>
{#each backend.local ? [] : signOuts as which (which)}
  {const title = $derived(t(`page.sign_out.${which}`, { count: guest.otherDevices }))}
  {const act = () => guest.signOut(which)}
  <Button kind="quiet" onclick={() => (confirmation = { title, text: t(`page.sign_out.${which}.hint`), act })}>
    {title}
  </Button>
{/each}

{#if confirmation}<ConfirmSheet {...confirmation} onclose={() => (confirmation = undefined)} />{/if}
