// Only brings a table forward when its notification is tapped. It caches nothing, so it can't keep an old page alive.
self.addEventListener('notificationclick', (event) => {
  const url = event.notification.tag;
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: 'window', includeUncontrolled: true })
      .then((pages) => pages.find((page) => page.url === url)?.focus() ?? self.clients.openWindow(url)),
  );
});
