<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import TextForm from '$kit/TextForm.svelte';
  import { attempt } from '../../common/failures';
  import { guest } from '../../common/guest.svelte';
  import NotifySettings from '../../common/NotifySettings.svelte';
  import { fragmentOf, keyIn } from '../../common/personal-link';
  import ConfirmSheet, { type Confirmation } from '../../table/ConfirmSheet.svelte';
  import Card from './Card.svelte';
  import DataCard from './DataCard.svelte';
  import DevicesCard from './DevicesCard.svelte';
  import LinkCard from './LinkCard.svelte';
  import { goOnAsNewGuest, type MyDetails } from './my-details.svelte';
  import Row from './Row.svelte';
  import { belongingsText } from './wording';

  const { mine }: { mine: MyDetails } = $props();
  let confirmation = $state<Confirmation>();
  const confirm = (asked: Confirmation) => (confirmation = asked);

  async function openPasted(text: string): Promise<string> {
    const key = keyIn(text);
    if (key) router.go(`me${fragmentOf({ key })}`);
    return key ? '' : t('me.paste.wrong');
  }

  async function switchTo(id: string): Promise<void> {
    await mine.person.switchTo(id);
    await goOnAsNewGuest(() => t('me.signed_in', { name: guest.name }));
  }
</script>

<!-- Another device may have been added meanwhile. -->
<svelte:window onfocus={() => mine.refresh().catch(Boolean)} />

<div class="hp-columns">
  <div class="hp-stack">
    {#if guest.name !== null}
      <Card title={guest.name}>
        <div class="hp-buttons">
          <Button icon="edit" onclick={() => guest.askName()}>{t('me.rename')}</Button>
          <Button icon="chart" href="profile">{t('page.profile')}</Button>
        </div>
      </Card>
    {/if}
    <LinkCard {mine} {confirm} />
    {#if guest.name !== null}
      <Card title={t('me.notifications')}><div><NotifySettings /></div></Card>
    {/if}
  </div>
  <div class="hp-stack">
    {#if mine.details}
      <DevicesCard {mine} details={mine.details} {confirm} />
      {#if mine.details.other_guests.length}
        <Card title={t('me.others')}>
          <ul class="hp-list">
            {#each mine.details.other_guests as other (other.id)}
              <Row title={other.name} hint={belongingsText(other)}>
                <Button onclick={() => attempt(() => switchTo(other.id))}>{t('me.others.switch')}</Button>
              </Row>
            {/each}
          </ul>
        </Card>
      {/if}
      <DataCard person={mine.person} unsent={mine.details.unsent} />
    {/if}
    <Card title={t('me.paste')}>
      <p class="hp-hint">{t('me.paste.hint')}</p>
      <TextForm label={t('me.paste.field')} submitLabel={t('me.paste.open')} submit={openPasted} autocomplete="off" />
    </Card>
  </div>
</div>

{#if confirmation}<ConfirmSheet {...confirmation} onclose={() => (confirmation = undefined)} />{/if}

<style>
  .hp-stack {
    gap: 20px;
  }
</style>
