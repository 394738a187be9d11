/** What only the static site does around its screens: loading the engine, offline play and updates. */
import { router } from '$kit/router.svelte';
import { hasServiceWorker, registerServiceWorker } from '$kit/service-worker';
import { untrack } from 'svelte';
import type { LocalApi } from '../backend/local';
import { site } from '../common/site/site.svelte';

/** The service worker's answer to a message. */
interface Installed {
  version: string;
  isComplete: boolean;
}

/** `version` is this page's. */
export function startSite(local: LocalApi, version: string): void {
  let isWatching = false;
  local.subscribe((state) => {
    // A screen's first call starts the engine while that screen is being drawn, when Svelte refuses tracked changes.
    untrack(() => (site.local = state));
    // On a first visit the engine, which a player waits for, has the connection to itself, and is fetched only once.
    if (isWatching || (state.engine !== 'ready' && !hasServiceWorker())) return;
    isWatching = true;
    watchServiceWorker(version);
  });
  $effect.root(() => {
    $effect(() => {
      if (router.current.path === '') untrack(updateIfIdle);
    });
  });
  document.addEventListener('visibilitychange', () => document.hidden && updateIfIdle());
}

/** A newer version is loaded only on the way to the home page, or while that is out of sight. */
function updateIfIdle(): void {
  const isIdle = router.current.path === '' && !document.querySelector('dialog');
  // Where storage is refused, the games are in this page's memory.
  if (site.isOutdated && isIdle && site.local?.storage !== 'refused') location.reload();
}

function watchServiceWorker(version: string): void {
  navigator.serviceWorker?.addEventListener('controllerchange', () => void check(version));
  // An installed app may stay open for weeks.
  addEventListener('online', () => void check(version));
  document.addEventListener('visibilitychange', () => document.hidden || void check(version));
  void check(version);
}

async function check(version: string): Promise<void> {
  // Without https, and in some private windows, there are no service workers.
  const registration = await registerServiceWorker().catch(() => undefined);
  const worker = registration && (await activeWorker(registration));
  const installed = worker && (await ask(worker, version));
  site.offline = installed?.isComplete ? 'ready' : 'unavailable';
  if (installed) site.isOutdated = installed.version !== version;
  // Browsers look for a new version only some time after a page load. If there is one, the controller changes.
  await registration?.update().catch(() => undefined);
}

/** Waits for the first installation, which may fail. */
async function activeWorker(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  const first = registration.installing ?? registration.waiting;
  while (!registration.active && first && first.state !== 'redundant') {
    site.offline = 'saving';
    await new Promise((resolve) => first.addEventListener('statechange', resolve, { once: true }));
  }
  return registration.active;
}

function ask(worker: ServiceWorker, version: string): Promise<Installed> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(version, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data as Installed)));
}
