/** What the first frame of a game in progress doesn't need. */
import { deferred, deferredExtra } from '$kit/deferred';

export const LogAndChat = deferred(() => import('./LogAndChat.svelte'));
export const NotifyBanner = deferredExtra(() => import('./NotifyBanner.svelte'));
export const Result = deferred(() => import('./Result.svelte'));
export const Seen = deferredExtra(() => import('./Seen.svelte'));
export const Sheets = deferred(() => import('./Sheets.svelte'));
export const SpeedChoice = deferred(() => import('$kit/SpeedChoice.svelte'));
