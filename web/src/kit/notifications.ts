/** "Your turn" outside the page. Phones show a notification only through a service worker. */
import { addressOf, currentPath } from './address';
import { registerServiceWorker } from './service-worker';
import { urlOf } from './url';

export const canNotify = 'Notification' in window && 'serviceWorker' in navigator;

export function mayNotify(): boolean {
  return canNotify && Notification.permission === 'granted';
}

/** This screen's address, without its fragment. It is the tag of the notifications that lead here. */
export function ownTag(): string {
  return addressOf(currentPath());
}

/** Shows a notification that leads to this page, and returns a function that takes it away. */
export function notify(title: string, body: string): () => void {
  if (!mayNotify()) return () => undefined;
  const tag = ownTag();
  const shown = registerServiceWorker().then(async () => {
    const worker = await navigator.serviceWorker.ready;
    const data = { shownByPageAt: Date.now() };
    await worker.showNotification(title, { body, tag, data, icon: urlOf('icon-192.png').href });
  });
  return () => void shown.then(() => closeNotifications(tag));
}

export async function closeNotifications(tag: string): Promise<void> {
  const worker = mayNotify() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const notification of (await worker?.getNotifications({ tag })) ?? []) notification.close();
}

/** Tells service-worker/tabs.ts where this tab is, after it has gone where a tapped notification leads. */
export function answerServiceWorker(go: (address: string) => void): () => void {
  function answer({ data, ports }: MessageEvent<{ go?: string }>): void {
    if (data.go && data.go !== ownTag()) go(data.go);
    ports[0]?.postMessage(ownTag());
  }
  navigator.serviceWorker?.addEventListener('message', answer);
  return () => navigator.serviceWorker?.removeEventListener('message', answer);
}
