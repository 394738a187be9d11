/** What only the static site does around its screens: loading the engine, offline play, updates and installation. */
import { router } from '$kit/router.svelte';
import { registerServiceWorker } from '$kit/service-worker';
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
  local.subscribe((state) => (site.local = state));
  addEventListener('beforeinstallprompt', offerInstallation);
  addEventListener('appinstalled', () => (site.install = undefined));
  const isEngineReady = $derived(site.local?.engine === 'ready');
  $effect.root(() => {
    // Not before: the engine, which a player waits for, has the connection to itself, and is fetched once.
    $effect(() => (isEngineReady ? watchServiceWorker(version) : undefined));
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

function watchServiceWorker(version: string): (() => void) | undefined {
  if (!('serviceWorker' in navigator)) return void (site.offline = 'unavailable');
  const watching = new AbortController();
  const { signal } = watching;
  navigator.serviceWorker.addEventListener('controllerchange', () => void check(version, false), { signal });
  // A browser looks for a new version when a page is loaded, but an installed app may stay open for weeks.
  addEventListener('online', () => void check(version, true), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || void check(version, true), { signal });
  void check(version, false);
  return () => watching.abort();
}

async function check(version: string, looksForUpdate: boolean): Promise<void> {
  const registration = await registerServiceWorker().catch(() => undefined);
  // Offline there is no update to be had.
  if (looksForUpdate) await registration?.update().catch(() => undefined);
  const worker = registration && (await activeWorker(registration));
  const installed = worker && (await ask(worker, version));
  site.offline = installed?.isComplete ? 'ready' : 'unavailable';
  if (installed) site.isOutdated = installed.version !== version;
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

function offerInstallation(event: Event): void {
  site.install = () => {
    // A browser's offer can be used once.
    site.install = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
}
