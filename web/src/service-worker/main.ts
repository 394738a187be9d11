/**
 * The one service worker. On the static site it keeps the files for offline play; a server's page goes on asking its
 * server for everything. It shares no module with the page, so that it is built as one classic script.
 */
import { handleNotifications } from './notifications';
import { forgetSite, serveSite } from './offline';
import { worker } from './scope';
import { renewChangedSubscription } from './subscription';

handleNotifications();
renewChangedSubscription();
if (worker.HANPAN_SITE) serveSite(worker.HANPAN_SITE);
else forgetSite();

// A new version takes over at once. Tabs of the old one keep their files, so nothing has to wait for them.
worker.addEventListener('install', () => void worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
