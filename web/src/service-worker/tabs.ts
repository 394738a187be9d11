/** The page's open tabs. A client's `url` is the one that it was loaded at, so each is asked where it is now. */
import { worker } from './scope';

/** A tab that the browser has frozen doesn't answer. */
const ANSWER_MS = 300;
const WAKING_MS = 2000;

export interface Tab {
  client: WindowClient;
  address: string;
}

/** Resolves to the tab's address, once it has gone to `go` if that is given. kit/notifications.ts answers. */
function ask(client: WindowClient, patience: number, go?: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
    client.postMessage({ go }, [port2]);
    setTimeout(resolve, patience);
  });
}

/** The one that was last in front comes first. */
export async function openTabs(): Promise<Tab[]> {
  const clients = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = clients.filter(({ url }) => url.startsWith(worker.registration.scope));
  return Promise.all(ours.map(async (client) => ({ client, address: (await ask(client, ANSWER_MS)) ?? client.url })));
}

/** Shows the address in the tab that has it, or else in one that is at no table, or in any. Only with none, a new one. */
export async function bringForward(address: string): Promise<unknown> {
  const tabs = await openTabs();
  const isAtTable = (tab: Tab) => tab.address.startsWith(`${worker.registration.scope}t/`);
  const client = (tabs.find((tab) => tab.address === address) ?? tabs.find((tab) => !isAtTable(tab)) ?? tabs[0])
    ?.client;
  if (!client) return worker.clients.openWindow(address);
  // A system may refuse to raise a window. The tab is then at the table for when its player turns to it.
  await client.focus().catch(() => undefined);
  if (await ask(client, WAKING_MS, address)) return;
  // Only a tab that this worker controls can be sent anywhere.
  return client.navigate(address).catch(() => worker.clients.openWindow(address));
}
