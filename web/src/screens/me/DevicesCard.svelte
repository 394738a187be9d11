<!-- @component The guest's devices, each of which can be signed out. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { ListedDevice, MyDetails as Details } from '../../backend/person';
  import type { Confirmation } from '../../table/ConfirmSheet.svelte';
  import Card from './Card.svelte';
  import { goOnAsNewGuest, type MyDetails } from './my-details.svelte';
  import Row from './Row.svelte';
  import { dateText, deviceName, timeText } from './wording';

  interface Props {
    mine: MyDetails;
    details: Details;
    confirm: (asked: Confirmation) => void;
  }

  const { mine, details, confirm }: Props = $props();
  const [here, ...others] = $derived(details.devices);
  const endsLink = $derived(details.link ? ` ${t('me.sign_out.ends_link')}` : '');

  function signOutHere(): void {
    const wayBack = details.link ? 'link' : others.length ? 'device' : 'none';
    const act = () => mine.person.signOut('this').then(() => goOnAsNewGuest(() => t('me.sign_out.done')));
    const text = `${t('me.sign_out.this.hint')} ${t(`me.sign_out.way_back.${wayBack}`)}`;
    confirm({ title: t('me.sign_out.this'), text, act });
  }

  function signOut(device: ListedDevice): void {
    const text = t('me.sign_out.one.hint', { device: deviceName(device) }) + endsLink;
    confirm({ title: t('me.sign_out'), text, act: () => mine.signOut(device) });
  }

  function signOutOthers(): void {
    const text = t('me.sign_out.others.hint') + endsLink;
    confirm({ title: t('me.sign_out.others'), text, act: () => mine.signOut('others') });
  }
</script>

<Card title={t('me.devices')}>
  <ul class="hp-list">
    {#if here}
      <Row title={deviceName(here)} hint={t('me.device.this')}>
        <Button aria-label={t('me.sign_out.this')} onclick={signOutHere}>{t('me.sign_out')}</Button>
      </Row>
    {/if}
    {#each others as device (device.id)}
      {const times = $derived({ seen: timeText(device.seen_at), since: dateText(device.created_at) })}
      <Row title={deviceName(device)} hint={t('me.device.times', times)}>
        <Button onclick={() => signOut(device)}>{t('me.sign_out')}</Button>
      </Row>
    {/each}
  </ul>
  {#if others.length > 1}<Button onclick={signOutOthers}>{t('me.sign_out.others')}</Button>{/if}
</Card>
