<!-- @component Who this device is: the personal link, the devices and the data. With a link's key, it offers that link. -->
<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { backend } from '../../backend/backend';
  import Page from '../../common/Page.svelte';
  import { linkIn } from '../../common/personal-link';
  import Problem from '../../common/Problem.svelte';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import { MyDetails } from './my-details.svelte';
  import Overview from './Overview.svelte';
  import SignIn from './SignIn.svelte';

  const { parts }: { parts: string[] } = $props();
  const { person } = backend;
  const link = linkIn(location.hash);
  // The key is not left in the address, from where it would be bookmarked or shared.
  if (link) router.replace(router.current.path);
</script>

{#if !person || parts.length}
  <Problem />
{:else if link}
  <SignIn {person} {link} />
{:else}
  <WhenLoaded loading={MyDetails.open(person)}>
    {#snippet children(mine)}
      <Page title={t('page.me')} lead={t('me.lead')}><Overview {mine} /></Page>
    {/snippet}
  </WhenLoaded>
{/if}
