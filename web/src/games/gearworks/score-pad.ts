import type { ScorePad } from '../contract';
import Pad from './score-pad/Rounds.svelte';
import type { Entries } from './score-pad/score-sheet.svelte';
import type { Gearworks } from './shapes';

export default { players: [2, 3, 4], Pad } satisfies ScorePad<Gearworks, Entries>;
