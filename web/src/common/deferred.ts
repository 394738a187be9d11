/** What a table's board doesn't need of a page's frame. */
import { deferred } from '$kit/deferred';

export const SettingsSheet = deferred(() => import('./SettingsSheet.svelte'));
export const SiteStatus = deferred(() => import('./site/SiteStatus.svelte'));
