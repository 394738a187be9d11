/** What a finished game changed, and what its player might try next. */
import { loadMessages } from '$kit/i18n.svelte';
import { backend } from '../backend/backend';
import type { GameResult, Table } from '../backend/types';
import { opponentFor } from '../common/bots';

export interface AfterGame {
  result: GameResult;
  /** For someone who played alone against bots: the opponents that their rating now calls for. */
  next: string[];
}

export async function loadAfterGame({
  id,
  game,
  places,
  seats,
  settings,
  seat,
}: Table): Promise<AfterGame | undefined> {
  const wasAlone = seat !== null && seats.length > 1 && seats.filter(({ person }) => person).length === 1;
  if (!places || !(wasAlone || settings.rated)) return undefined;
  const [result, next] = await Promise.all([
    backend.results.ofTable(id),
    wasAlone ? backend.results.opponents(game) : [],
    loadMessages('rating'),
  ]);
  return result ? { result, next } : undefined;
}

/** The last part of the key of the advice. */
export function adviceFor({ result, next }: AfterGame): string {
  const mine = result.seats.find(({ is_mine }) => is_mine);
  const didWell = mine !== undefined && mine.place <= result.seats.length / 2;
  if (!result.rated) return didWell ? 'try_rated' : 'learn';
  const strength = (bots: (string | null)[]) =>
    bots.reduce((sum, bot) => sum + (opponentFor(bot)?.ratings[result.game] ?? 0), 0) / bots.length;
  const step = strength(next) - strength(result.seats.flatMap(({ bot }) => bot ?? []));
  // Someone who has just lost to weak bots may still be rated above them, and is not told to try stronger ones.
  const change = (mine?.after?.value ?? 0) - (mine?.before?.value ?? 0);
  return step * change <= 0 ? 'nearest' : step > 0 ? 'stronger' : 'easier';
}
