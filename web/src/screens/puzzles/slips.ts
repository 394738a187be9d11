/** Puzzles from the player's own games: the clear slips that reviews have found. */
import { backend } from '../../backend/backend';
import type { Decision, Hint } from '../../backend/types';
import { checkOf } from '../../practice/fragment';
import { movesOf, type Line } from '../../practice/line.svelte';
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
/** How far a move's chance of first place, and its expected place, may be from the best one's. */
const LEVEL = { chance: 0.035, place: 0.15 };

/** Keeps a seat's worst slips, from all its decisions. A move that a bot or a former player chose is not the seat's own. */
export async function keepSlips(line: Line, decisions: Decision[], seat: number): Promise<void> {
  const [moves, events] = [movesOf(line.steps), line.steps.flatMap((step) => step.events)];
  const isOwn = (index: number) =>
    !events.some(({ rev, bot, former_names }) => rev === index + 1 && (bot || former_names?.[seat]));
  const worst = decisions
    .filter((each) => each.seat === seat && CLEAR.includes(each.verdict) && isOwn(each.index))
    .sort((one, other) => other.severity - one.severity)
    .slice(0, MAX_A_GAME);
  const kept = await backend.progress.load<Slip>(KIND);
  for (const { index, move, best } of worst) {
    const record = line.recordOf(moves.slice(0, index));
    // The header's names follow the language, and its tags grow as a game goes on.
    const id = `slip-${checkOf(JSON.stringify([line.steps[0]?.view, moves.slice(0, index)]))}`;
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

/** Whether the coach's best moves in the slip's position have this one about level with the first, and the slip lower. */
export function isAsGood(move: string, { played }: Pick<Slip, 'played'>, hints: Hint[]): boolean {
  const isLevel = ({ chance, place }: Hint, first: Hint) =>
    first.chance - chance <= LEVEL.chance && place - first.place <= LEVEL.place;
  const level = hints.filter((hint) => isLevel(hint, hints[0] ?? hint)).map((hint) => hint.move);
  return level.includes(move) && !level.includes(played);
}
