/** Connects to the table that the address names, if possible while the rest of the page is still loading. */
import { router } from '$kit/router.svelte';
import { backend } from '../../backend/backend';
import { attempt } from '../../common/failures';
import { guest } from '../../common/guest.svelte';
import { LiveTable } from '../../table/live-table.svelte';

let early: LiveTable | undefined;

/** A private link's key comes in the fragment, which no server or proxy logs. What follows its 48 characters is not ours. */
function privateKey(): string | undefined {
  return /^#key=(\w{1,48})/.exec(location.hash)?.[1];
}

/** Opens the connection that the next `openTable` for this table will use. */
export function connectEarly(id: string): void {
  // A private link changes who we are first, and its refusal can't be shown until the messages have loaded.
  if (!privateKey()) early = new LiveTable(backend.table(id));
}

export async function openTable(id: string, television: boolean): Promise<LiveTable> {
  const opened = early;
  early = undefined;
  if (opened?.api.id === id && !television) return opened;
  opened?.close();
  const api = backend.table(id);
  const key = privateKey();
  if (key) {
    router.replace(router.current.path);
    await attempt(() => api.acceptHandover(key).then(() => guest.refresh()));
  }
  return new LiveTable(api, television);
}
