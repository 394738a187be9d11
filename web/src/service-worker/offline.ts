/** Serves the static site from a cache, which holds this version's files and those that older open tabs may ask for. */
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { worker, type Site } from './scope';

const ROOT = worker.registration.scope;
/** Another site may share the origin. backend/browser/python.ts puts the engine there. */
const CACHE_NAME = `hanpan ${ROOT}`;

const files = new CacheFirst({
  cacheName: CACHE_NAME,
  matchOptions: { ignoreVary: true },
  // Some hosts answer for a missing file with their home page.
  plugins: [{ cacheWillUpdate: async ({ response }) => (response.ok && !isHtml(response) ? response : null) }],
});

function isHtml(response: Response): boolean {
  return response.headers.get('content-type')?.startsWith('text/html') ?? false;
}

function isPage(url: string): boolean {
  return [ROOT, `${ROOT}index.html`].includes(url.replace(/[?#].*/, ''));
}

export function serveSite(site: Site): void {
  registerRoute(
    ({ url }) => isPage(url.href),
    async () => new Response(site.index, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
  );
  registerRoute(({ url }) => ['assets/', 'engine/'].some((folder) => url.href.startsWith(ROOT + folder)), files);

  // A version whose files don't all arrive is not installed, and the one before it goes on.
  worker.addEventListener('install', (event) => event.waitUntil(fetchMissing(site, event)));
  worker.addEventListener('message', (event) => event.waitUntil(answer(site, event)));
}

/** For a server's page at an address where the static site was before. */
export function forgetSite(): void {
  worker.addEventListener('activate', (event) => event.waitUntil(caches.delete(CACHE_NAME)));
  worker.addEventListener('message', (event) => event.ports[0]?.postMessage({ version: '', isComplete: false }));
}

async function fetchMissing(site: Site, event: ExtendableEvent): Promise<void> {
  const cached = new Set(await cachedUrls());
  const missing = Object.entries(site.needed).filter(([path]) => !cached.has(ROOT + path));
  await Promise.all(
    missing.flatMap(([path, integrity]) =>
      files.handleAll({ event, request: new Request(ROOT + path, { integrity }) }),
    ),
  );
}

/** Tells a tab, whose message is its version, which version is installed and whether it works offline. */
async function answer(site: Site, event: ExtendableMessageEvent): Promise<void> {
  // Anything else on this origin may have cleared the cache.
  const isComplete = await fetchMissing(site, event).then(
    () => true,
    () => false,
  );
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (event.data === site.version && tabs.filter(({ url }) => isPage(url)).length === 1) await deleteOldFiles(site);
  event.ports[0]?.postMessage({ version: site.version, isComplete });
}

async function deleteOldFiles(site: Site): Promise<void> {
  const current = new Set([...Object.keys(site.needed), ...site.optional].map((path) => ROOT + path));
  const cache = await caches.open(CACHE_NAME);
  for (const url of await cachedUrls()) {
    const isUpdating = worker.registration.installing ?? worker.registration.waiting;
    if (!isUpdating && !current.has(url)) await cache.delete(url, { ignoreVary: true });
  }
}

async function cachedUrls(): Promise<string[]> {
  return (await (await caches.open(CACHE_NAME)).keys()).map(({ url }) => url);
}
