import { loadMessages } from '$kit/i18n.svelte';
import { backend } from '../../backend/backend';
import type { ListedGroup } from '../../backend/groups';
import { guest } from '../../common/guest.svelte';

/** My groups. Their messages are loaded only for someone who has one. */
export class MyGroups {
  #fetched = $state.raw<ListedGroup[]>([]);
  readonly all = $derived(guest.name === null ? [] : this.#fetched);

  async refresh(): Promise<void> {
    const fetched = (await backend.groups?.mine()) ?? [];
    if (fetched.length) await loadMessages('group');
    this.#fetched = fetched;
  }
}
