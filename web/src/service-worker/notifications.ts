/** Shows what the server pushes. A notification's tag is its table's address, so a table has only one. */
import { worker } from './scope';
import { bringForward, openTabs } from './tabs';

/** From server/push/messages.py. */
interface Message {
  title: string;
  body: string;
  path: string;
  language: string;
  timestamp: number;
}

/** A hidden tab tells of a turn at once. The push for the same turn comes within this long, and makes no second sound. */
const ECHO_MS = 60_000;

export function handleNotifications(): void {
  worker.addEventListener('push', (event) => event.waitUntil(show(event.data?.json())));
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(bringForward(event.notification.tag));
  });
}

async function show({ title, body, path, language, timestamp }: Message): Promise<void> {
  const { registration } = worker;
  const [tag, icon] = [path, 'icon-192.png'].map((each) => new URL(each, registration.scope).href);
  const [tabs, earlier] = await Promise.all([openTabs(), registration.getNotifications({ tag })]);
  const isLookedAt = tabs.some(({ client, address }) => client.focused && address === tag);
  const isEcho = earlier.some(({ data }) => Date.now() - (data?.shownByPageAt ?? 0) < ECHO_MS);
  const silent = isLookedAt || isEcho;
  // Safari doesn't replace a notification by its tag.
  for (const notification of earlier) notification.close();
  // Every push must show one, or the browser ends the subscription.
  const options = { body, tag, icon, lang: language, timestamp, silent, renotify: !silent };
  await registration.showNotification(title, options);
  if (isLookedAt) for (const notification of await registration.getNotifications({ tag })) notification.close();
}
