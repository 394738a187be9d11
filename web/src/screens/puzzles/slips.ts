/** Puzzles from the player's own games: the clear slips that reviews have found. */
import { backend } from '../../backend/backend';
import type { Decision } from '../../backend/types';
import { movesOf, positionId, type Line } from '../../practice/line.svelte';
import { keepNewest, type Dated } from '../../practice/recent';

/** `record` ends where `seat` made the move `played`, and `best` was far better. */
export interface Slip extends Dated {
  id: string;
  game: string;
  record: string;
  seat: number;
  played: string;
  best: string;
}

const KIND = 'slips';
const CLEAR = ['mistake', 'blunder'];
const MAX_A_GAME = 3;
const MAX_SLIPS = 60;

/** Keeps the worst slips among the decisions that one player made in this line's game. */
export async function keepSlips(line: Line, decisions: Decision[]): Promise<void> {
  const moves = movesOf(line.steps);
  const worst = decisions
    .filter(({ verdict }) => CLEAR.includes(verdict))
    .sort((one, other) => other.severity - one.severity)
    .slice(0, MAX_A_GAME);
  const kept = await backend.progress.load<Slip>(KIND);
  for (const { index, seat, move, best } of worst) {
    const record = line.recordOf(moves.slice(0, index));
    const id = `slip-${positionId(line, moves.slice(0, index))}`;
    const slip: Slip = { id, game: line.id, record, seat, played: move, best, savedAt: Date.now() };
    if (!kept[id]) await backend.progress.save(KIND, id, slip);
  }
  await keepNewest(KIND, MAX_SLIPS);
}

/** The oldest first. */
export async function loadSlips(game: string): Promise<Slip[]> {
  const all = Object.values(await backend.progress.load<Slip>(KIND));
  return all.filter((slip) => slip.game === game).sort((one, other) => one.savedAt - other.savedAt);
}
