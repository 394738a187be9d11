import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { loadDeferred } from '$kit/deferred';
import { addMessages, loadMessages } from '$kit/i18n.svelte';
import { router } from '$kit/router.svelte';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { routeOf } from './app/routes';
import { useBackend, type Backend } from './backend/backend';
import { opensOnBoard, takeEmbedded } from './backend/server/embedded';
import { pageMeta } from './backend/server/page-meta';
import { serverBackend } from './backend/server/server-backend';
import { loadCatalogue } from './common/catalogue';
import { loadKnownGames } from './common/first-games.svelte';
import { guest } from './common/guest.svelte';
import { site } from './common/site/site.svelte';
import { loadGame } from './games/registry';
import { loadTableScreen } from './screens/registry';
import { connectEarly } from './screens/table/open-table';

async function chooseBackend(): Promise<Backend> {
  if (pageMeta.engine) {
    site.listenForInstallation();
    const [{ browserBackend }, { startSite }] = await Promise.all([
      import('./backend/browser/browser-backend'),
      import('./app/site.svelte'),
      loadMessages('browser'),
    ]);
    const chosen = await browserBackend(pageMeta.engine);
    if (chosen.local) startSite(chosen.local, pageMeta.version);
    return chosen;
  }
  // Most servers have no password, so its sheet is loaded on demand.
  return serverBackend(
    async () => (await import('./app/password')).askPassword(),
    () => guest.ensureExists(),
  );
}

/** The headings do without it if it fails to come. */
const loadFont = () => Promise.allSettled([import('@fontsource/jua/400.css')]);

async function connect(): Promise<void> {
  useBackend(await chooseBackend());
  const route = routeOf(router.current.path);
  if (route.screen === 'table') connectEarly(route.id);
  await Promise.all([loadCatalogue(), guest.refresh(), loadKnownGames()]);
}

for (const [file, messages] of Object.entries(takeEmbedded('messages') ?? {})) addMessages(file, messages);
const essentials = Promise.allSettled([connect(), loadMessages('library', 'server', 'page')]);
// A head start only: the table asks for these again, and reports a failure then.
const table = Promise.allSettled(pageMeta.game ? [loadTableScreen(), loadGame(pageMeta.game)] : []);
// A board is drawn first, and the rest of the page fetched after it. A hidden tab draws nothing.
const rest = (opensOnBoard && !document.hidden) || loadDeferred();

void Promise.all([essentials, table, rest]).then(([results]) => {
  const failure: unknown = results.find((result) => result.status === 'rejected')?.reason;
  document.querySelector('.starting')?.remove();
  mount(App, { target: document.body, props: { failure } });
  // The rest, and then the headings' font, come after the first frame, so that nothing needed to play waits behind them.
  requestAnimationFrame(() => setTimeout(() => loadDeferred().then(loadFont)));
});
