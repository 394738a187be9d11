/** What a table's board doesn't need of the shell. Any other address loads it before its first frame. */
import { deferred, deferredExtra } from '$kit/deferred';
import Loading from '../common/Loading.svelte';

export const Home = deferred(() => import('../screens/home/Home.svelte'), Loading);
export const EngineSheet = deferred(() => import('./EngineSheet.svelte'));
export const NameSheet = deferred(() => import('./NameSheet.svelte'));
export const Notifications = deferredExtra(() => import('./Notifications.svelte'));
