import { urlOf } from './url';

/** The page's one service worker, built from service-worker/main.ts. Registering it again changes nothing. */
export function registerServiceWorker(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(urlOf('service-worker.js'));
}
