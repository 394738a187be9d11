<!--
@component What a personal link opens. Nothing happens before a tap: a preview may run the page's scripts, the link may
be a stranger's, and the device may be someone else's.
-->
<script lang="ts">
  import { addressOf } from '$kit/address';
  import Button from '$kit/Button.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { t } from '$kit/i18n.svelte';
  import { untrack } from 'svelte';
  import type { LinkOffer, PersonApi } from '../../backend/person';
  import { attempt, failureText } from '../../common/failures';
  import { guest } from '../../common/guest.svelte';
  import Loading from '../../common/Loading.svelte';
  import Page from '../../common/Page.svelte';
  import Card from './Card.svelte';
  import { goHomeAsNewGuest } from './my-details.svelte';
  import { pathWith } from './personal-link';
  import { belongingsText } from './wording';

  const { person, key }: { person: PersonApi; key: string } = $props();
  const look = () => guest.refresh().then(() => person.lookAt(key));
  let offer = $state.raw<Promise<LinkOffer>>(untrack(look));
  let busy = $state(false);

  async function signIn(brings: boolean): Promise<void> {
    busy = true;
    await attempt(async () => {
      const count = await person.signIn(key, brings);
      await goHomeAsNewGuest(() =>
        count ? t('me.signed_in.but', { name: guest.name, count }) : t('me.signed_in', { name: guest.name }),
      );
    });
    busy = false;
  }
</script>

{#snippet outside()}
  {#if inKakaoTalk}
    <Button icon="open" href={outsideKakaoTalk(addressOf(pathWith(key)))}>{t('me.open.outside')}</Button>
  {/if}
{/snippet}

{#await offer}
  <Loading />
{:then { owner, here, is_mine }}
  {const name = owner.name}
  <Page title={t('me.link')}>
    <div class="hp-stack narrow">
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
          <Button kind="primary" disabled={busy} onclick={() => signIn(true)}>{t('me.open.bring')}</Button>
          <p class="hp-hint">{t('me.open.bring.hint', { name })}</p>
          <Button disabled={busy} onclick={() => signIn(false)}>{t('me.open.apart')}</Button>
          <p class="hp-hint">{t('me.open.apart.hint')}</p>
        </Card>
      {/if}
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
