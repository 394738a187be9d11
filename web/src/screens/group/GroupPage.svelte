<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { inKakaoTalk, outsideKakaoTalk } from '$kit/device';
  import { t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import { sharedAddress } from '../../common/catalogue';
  import { groupName, groupPath } from '../../common/groups';
  import Page from '../../common/Page.svelte';
  import Problem from '../../common/Problem.svelte';
  import type { GroupState } from './group-state.svelte';
  import GroupSettings from './GroupSettings.svelte';
  import Members from './Members.svelte';
  import NextTable from './NextTable.svelte';
  import Results from './Results.svelte';

  const { page }: { page: GroupState } = $props();
  const { group } = $derived(page);
  const path = $derived(groupPath(group));
  const lead = $derived(
    `${t('group.count.members', { count: group.members.length })} · ${t('group.count.games', { count: group.games })}`,
  );

  $effect(() => page.watch());
  // The address is what people copy, so it is the link that works for everyone.
  $effect(() => router.replace(path));
</script>

{#if page.failure}
  <Problem failure={page.failure} />
{:else}
  <Page title={groupName(group)} {lead}>
    {#if inKakaoTalk && !group.is_member}
      <Banner text={t('group.kakao')}>
        <Button kind="primary" onclick={() => (location.href = outsideKakaoTalk(sharedAddress(path)))}>
          {t('page.kakao.open')}
        </Button>
      </Banner>
    {/if}
    <NextTable {page} />
    <div class="hp-columns">
      <Results {page} />
      <div class="hp-stack side">
        <Members {page} />
        {#if group.is_member}<GroupSettings {page} />{/if}
      </div>
    </div>
  </Page>
{/if}

<style>
  .side {
    gap: 20px;
  }
</style>
