/** What the board's first frame doesn't need. */
import { deferred } from '$kit/deferred';

export const Breakdown = deferred(() => import('./Breakdown.svelte'));
export const RaceCard = deferred(() => import('./RaceCard.svelte'));
