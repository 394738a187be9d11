/** The page's one service worker, which is built from service-worker/main.ts. */
import { urlOf } from './url';

function scriptUrl(): string {
  return urlOf('service-worker.js').href;
}

/** Whether ours serves this page. That of another site, higher up on this origin, doesn't count. */
export function hasServiceWorker(): boolean {
  return navigator.serviceWorker?.controller?.scriptURL === scriptUrl();
}

export async function registerServiceWorker(): Promise<ServiceWorkerRegistration> {
  // Registering again changes nothing, but would wait behind the browser's look for an update on a poor connection.
  const registered = hasServiceWorker() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registered ?? navigator.serviceWorker.register(scriptUrl());
}
