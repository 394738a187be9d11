<!-- @component The page of the group that the address names. -->
<script lang="ts">
  import { backend } from '../../backend/backend';
  import WhenLoaded from '../../common/WhenLoaded.svelte';
  import GroupPage from './GroupPage.svelte';
  import { GroupState } from './group-state.svelte';

  const { parts }: { parts: string[] } = $props();

  async function open(): Promise<GroupState | undefined> {
    // Chat apps let whatever follows a link stick to its end.
    const link = /^[a-z0-9]+/i.exec(parts[0] ?? '')?.[0];
    if (!link || !backend.groups) return undefined;
    return new GroupState(backend.groups, await backend.groups.at(link).get());
  }
</script>

<WhenLoaded loading={open()}>
  {#snippet children(page)}<GroupPage {page} />{/snippet}
</WhenLoaded>
