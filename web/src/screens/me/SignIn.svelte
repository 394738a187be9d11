<!--
@component What a personal link opens. Nothing happens before a tap: a preview may run the page's scripts, the link may
be a stranger's, and the device may be someone else's.
-->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { untrack } from 'svelte';
  import type { LinkOffer, PersonApi } from '../../backend/person';
  import { attempt, failureText } from '../../common/failures';
  import { guest } from '../../common/guest.svelte';
  import Loading from '../../common/Loading.svelte';
  import Page from '../../common/Page.svelte';
  import { fragmentOf, type OpenedLink } from '../../common/personal-link';
  import Card from './Card.svelte';
  import { goOnAsNewGuest } from './my-details.svelte';
  import { belongingsText } from './wording';

  const { person, link }: { person: PersonApi; link: OpenedLink } = $props();
  const destination = $derived(link.table ? `t/${link.table}` : './');
  let offer = $state.raw<Promise<LinkOffer>>(untrack(look));
  let busy = $state(false);

  async function look(): Promise<LinkOffer> {
    await guest.refresh();
    const found = await person.lookAt(link.key);
    if (found.is_mine && link.table) router.go(destination);
    return found;
  }

  async function signIn(brings: boolean): Promise<void> {
    busy = true;
    await attempt(async () => {
      const count = await person.signIn(link.key, brings);
      await goOnAsNewGuest(
        () => (count ? t('me.signed_in.but', { name: guest.name, count }) : t('me.signed_in', { name: guest.name })),
        destination,
      );
    });
    busy = false;
  }
</script>

{#snippet outside()}
  {#if inKakaoTalk}
    <Button icon="open" href={outsideKakaoTalk(addressOf(`me${fragmentOf(link)}`))}>{t('me.open.outside')}</Button>
  {/if}
{/snippet}

{#snippet stay(name: string, kind: 'plain' | 'primary')}
  <Card title={t('me.open.stay', { name })}>
    <Button {kind} href={link.seatKey ? `${destination}#key=${link.seatKey}` : destination}>
      {t(link.seatKey ? 'me.open.stay.seat' : 'me.open.stay.table')}
    </Button>
    <p class="hp-hint">{t('me.open.stay.hint')}</p>
  </Card>
{/snippet}

{#await offer}
  <Loading />
{:then { owner, here, is_mine }}
  {const name = owner.name}
  <!-- Results and groups can't be brought along, so a browser that has any is better off as it is. -->
  {const staysHere = $derived(link.table && here && (here.finished || here.has_more))}
  <Page title={t('me.link')}>
    <div class="hp-stack narrow">
      {#if here && staysHere}{@render stay(here.name, 'primary')}{/if}
      <Card title={t(is_mine ? 'me.open.already' : 'me.open.ask', { name })}>
        {#if belongingsText(owner)}<p>{belongingsText(owner)}</p>{/if}
        {#if !is_mine}<p class="hp-hint">{t('me.open.only_yours')}</p>{/if}
        {#if !here || !belongingsText(here)}
          <Button kind="primary" disabled={busy} onclick={() => signIn(false)}>{t('me.open.go', { name })}</Button>
        {/if}
        {@render outside()}
      </Card>
      {#if here && belongingsText(here)}
        <Card title={t('me.open.here')}>
          <p>
            {#if here.name}<strong>{here.name}</strong> ·{/if}
            {belongingsText(here)}
          </p>
          <Button kind={staysHere ? 'plain' : 'primary'} disabled={busy} onclick={() => signIn(true)}>
            {t('me.open.bring')}
          </Button>
          <p class="hp-hint">{t('me.open.bring.hint', { name })}</p>
          <Button disabled={busy} onclick={() => signIn(false)}>{t('me.open.apart')}</Button>
          <p class="hp-hint">{t('me.open.apart.hint')}</p>
        </Card>
      {/if}
      {#if link.table && here?.name && !staysHere}{@render stay(here.name, 'plain')}{/if}
      <Button kind="quiet" href="./">{t('page.cancel')}</Button>
    </div>
  </Page>
{:catch failure}
  <Page title={t('me.link')}>
    <div class="hp-card hp-stack narrow">
      <p role="alert">{failureText(failure)}</p>
      <div class="hp-buttons">
        <Button onclick={() => (offer = look())}>{t('page.retry')}</Button>
        <Button icon="home" href="./">{t('page.home')}</Button>
      </div>
    </div>
  </Page>
{/await}

<style>
  .narrow {
    gap: 16px;
    justify-self: center;
    width: min(100%, 32rem);
  }
</style>
