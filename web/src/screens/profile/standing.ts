/** What both the profile and the ladder show of a player in one game. */
import { loadGameMessages, loadMessages } from '$kit/i18n.svelte';
import { backend } from '../../backend/backend';
import type { ResultsPage, Tally } from '../../backend/types';
import { catalogue, gameInfo } from '../../common/catalogue';
import { rungsOf, type Rung } from '../ladder/ladder';

export interface Standing {
  game: string;
  /** The latest results. */
  page: ResultsPage;
  tally: Tally;
  /** Undefined before the first rated game. */
  rated: ResultsPage['ratings'][string] | undefined;
  rungs: Rung[];
}

async function lastPlayed(): Promise<string | undefined> {
  const { results } = await backend.results.list();
  return results.find(({ game }) => gameInfo(game))?.game ?? catalogue.games[0]?.id;
}

/** With no game named, of the one played last. Undefined if there is no such game. */
export async function loadStanding(named: string | undefined): Promise<Standing | undefined> {
  const game = named ?? (await lastPlayed());
  if (!game || !gameInfo(game)) return undefined;
  const [page, tally] = await Promise.all([
    backend.results.list({ game }),
    backend.results.tally(game),
    loadMessages('ladder', 'opponents', 'rating'),
    loadGameMessages(game),
  ]);
  return { game, page, tally, rated: page.ratings[game], rungs: rungsOf(catalogue.opponents, game, tally) };
}
