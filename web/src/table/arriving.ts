/** The way in to a table. Its socket can be opened while the rest of the page is still loading. */
import { attempt } from '../app/failures';
import { session } from '../app/session.svelte';
import { LiveTable } from './live.svelte';

let early: LiveTable | undefined;

/** A private link's key comes in the fragment, which no server or proxy logs. */
function privateKey(): string | undefined {
  return /^#key=(.+)/.exec(location.hash)?.[1];
}

/** Opens the socket that the next `arrive` for this table will take up. */
export function arriveEarly(id: string): void {
  // A private link changes who we are first, and its refusal needs the sentences.
  if (privateKey()) return;
  early = new LiveTable(id, false);
  early.connect();
}

export async function arrive(id: string, television: boolean): Promise<LiveTable> {
  const opened = early;
  early = undefined;
  if (opened?.id === id && !television) return opened;
  opened?.close();

  const live = new LiveTable(id, television);
  const key = privateKey();
  if (key) {
    history.replaceState(null, '', location.pathname);
    await attempt(() => live.api.acceptHandover(key).then(() => session.refresh()));
  }
  live.connect();
  return live;
}
