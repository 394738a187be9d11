import { worker } from './scope';

/** Brings a table forward when its notification, whose tag is its address, is tapped. */
export function focusOnNotificationClick(): void {
  worker.addEventListener('notificationclick', (event) => {
    const url = event.notification.tag;
    event.notification.close();
    event.waitUntil(
      worker.clients
        .matchAll({ type: 'window', includeUncontrolled: true })
        .then((pages) => pages.find((page) => page.url === url)?.focus() ?? worker.clients.openWindow(url)),
    );
  });
}
