<!-- @component Downloading one's data, and deleting oneself. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import Sheet from '$kit/Sheet.svelte';
  import Switch from '$kit/Switch.svelte';
  import type { PersonApi } from '../../backend/person';
  import { attempt } from '../../common/failures';
  import { guest } from '../../common/guest.svelte';
  import Card from './Card.svelte';
  import { goOnAsNewGuest } from './my-details.svelte';

  const { person, unsent }: { person: PersonApi; unsent: number } = $props();
  let isAsking = $state(false);
  let isSure = $state(false);

  function close(): void {
    isAsking = isSure = false;
  }

  async function deleteMe(): Promise<void> {
    close();
    await attempt(() => person.delete().then(() => goOnAsNewGuest(() => t('me.delete.done'))));
  }
</script>

{#snippet download()}
  <Button icon="download" href={person.downloadUrl()} download="">{t('me.download')}</Button>
{/snippet}

<Card title={t('me.data')}>
  <p class="hp-hint">{t('me.data.hint')}</p>
  {#if unsent}<p role="status">{t('me.data.unsent', { count: unsent })}</p>{/if}
  <div class="hp-buttons">
    {@render download()}
    <Button icon="bin" onclick={() => (isAsking = true)}>{t('me.delete')}</Button>
  </div>
</Card>

{#if isAsking}
  <Sheet title={t('me.delete.ask', { name: guest.name })} onclose={close}>
    <div class="hp-stack">
      <ul class="hp-tips">
        {#each ['gone', 'tables', 'others', 'copies'] as part (part)}<li>{t(`me.delete.${part}`)}</li>{/each}
      </ul>
      {@render download()}
      <Switch label={t('me.delete.sure')} on={isSure} onchange={(on) => (isSure = on)} />
    </div>
    {#snippet footer()}
      <Button onclick={close}>{t('page.cancel')}</Button>
      <Button kind="primary" disabled={!isSure} whyNot={isSure ? undefined : t('me.delete.unsure')} onclick={deleteMe}>
        {t('me.delete')}
      </Button>
    {/snippet}
  </Sheet>
{/if}
