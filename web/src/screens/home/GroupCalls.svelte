<!-- @component The tables to which my groups call me. -->
<script lang="ts">
  import Banner from '$kit/Banner.svelte';
  import Button from '$kit/Button.svelte';
  import { t } from '$kit/i18n.svelte';
  import type { ListedGroup } from '../../backend/groups';
  import { groupName } from '../../common/groups';

  const { groups }: { groups: ListedGroup[] } = $props();
</script>

{#each groups as group (group.link)}
  {#if group.call}
    <Banner lead={groupName(group)} text={`\n${t('group.call', { game: group.call.game })}`}>
      <Button kind="primary" href="t/{group.call.id}">{t('group.table.sit')}</Button>
    </Banner>
  {/if}
{/each}
