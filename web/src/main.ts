import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { loadMessages } from '$kit/i18n.svelte';
import { router } from '$kit/router.svelte';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { routeOf } from './app/routes';
import { useBackend, type Backend } from './backend/backend';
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

async function connect(): Promise<void> {
  useBackend(await chooseBackend());
  const route = routeOf(router.current.path);
  if (route.screen === 'table') connectEarly(route.id);
  await Promise.all([loadCatalogue(), guest.refresh(), loadKnownGames()]);
}

const essentials = Promise.allSettled([connect(), loadMessages('library', 'server', 'page')]);
// A head start only: the table asks for these again, and reports a failure then.
const table = Promise.allSettled(pageMeta.game ? [loadTableScreen(), loadGame(pageMeta.game)] : []);

void Promise.all([essentials, table]).then(([results]) => {
  const failure: unknown = results.find((result) => result.status === 'rejected')?.reason;
  document.querySelector('.starting')?.remove();
  mount(App, { target: document.body, props: { failure } });
  // The headings' font comes after the first frame, so that nothing needed to play waits behind it.
  requestAnimationFrame(() => setTimeout(() => import('@fontsource/jua/400.css')));
});
