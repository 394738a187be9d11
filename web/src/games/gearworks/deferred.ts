/** What the board's first frame doesn't need. */
import { deferred } from '$kit/deferred';

export const Breakdown = deferred(() => import('./Breakdown.svelte'));
export const NamingPad = deferred(() => import('./pads/NamingPad.svelte'));
export const PlayerSheet = deferred(() => import('./players/PlayerSheet.svelte'));
export const Reference = deferred(() => import('./Reference.svelte'));
export const RoundEnd = deferred(() => import('./round-end/RoundEnd.svelte'));
export const SupplySheet = deferred(() => import('./grid/SupplySheet.svelte'));
