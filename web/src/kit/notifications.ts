/** "Your turn" outside the page. Phones show a notification only through a service worker. */
import { registerServiceWorker } from './service-worker';
import { urlOf } from './url';

export const canNotify = 'Notification' in window && 'serviceWorker' in navigator;

export async function allowNotifications(): Promise<boolean> {
  return (await Notification.requestPermission()) === 'granted';
}

/** Shows a notification that leads to this page, and returns a function that takes it away. */
export function notify(title: string, body: string): () => void {
  if (!canNotify || Notification.permission !== 'granted') return () => undefined;
  const tag = location.href;
  const shown = registerServiceWorker().then(async () => {
    const worker = await navigator.serviceWorker.ready;
    await worker.showNotification(title, { body, tag, icon: urlOf('icon-192.png').href });
    return worker;
  });
  return () =>
    void shown.then(async (worker) => (await worker.getNotifications({ tag })).forEach((each) => each.close()));
}
