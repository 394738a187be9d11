<script lang="ts">
  import { t } from '$kit/i18n.svelte';
  import Icon from '$kit/Icon.svelte';
  import type { ListedGroup } from '../../backend/groups';
  import { groupName, groupPath } from '../../common/groups';
  import LinkCard from './LinkCard.svelte';

  const { groups }: { groups: ListedGroup[] } = $props();
</script>

<LinkCard title={t('group.mine')} items={groups} pathOf={groupPath}>
  {#snippet row(group)}
    <Icon name="people" />
    <strong class="hp-grow hp-clip" data-excerpt>{groupName(group)}</strong>
    <Icon name="next" />
  {/snippet}
</LinkCard>
