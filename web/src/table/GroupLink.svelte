<!-- @component The way from a result to the table's group, or to making one of its players. -->
<script lang="ts">
  import Button from '$kit/Button.svelte';
  import { loadMessages, t } from '$kit/i18n.svelte';
  import { router } from '$kit/router.svelte';
  import type { GroupsApi, TableGroup } from '../backend/groups';
  import { attempt } from '../common/failures';
  import { groupName, groupPath } from '../common/groups';

  const { groups, tableId, rematch }: { groups: GroupsApi; tableId: string; rematch: string | null } = $props();
  /** The table is replaced at each update, and only a rematch can give it a group. */
  const asked = $derived(`${tableId} ${rematch}`);
  let found = $state.raw<TableGroup>();

  $effect(() => {
    const [id = ''] = asked.split(' ');
    // The result is whole without it, so a failure is not worth a message.
    Promise.all([groups.ofTable(id), loadMessages('group')]).then(
      ([answer]) => (found = answer),
      () => undefined,
    );
  });

  async function make(): Promise<void> {
    found = await groups.make(tableId);
    if (found.group) router.go(groupPath(found.group));
  }
</script>

{#if found?.group}
  <Button icon="trophy" href={groupPath(found.group)}>
    <span class="hp-clip" data-excerpt>{t('group.open', { title: groupName(found.group) })}</span>
  </Button>
{:else if found?.can_make}
  <Button icon="people" onclick={() => attempt(make)}>{t('group.make')}</Button>
{/if}
