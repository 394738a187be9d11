/** The ways to a new table. */
import { t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { router } from '$kit/router.svelte';
import { backend } from '../backend/backend';
import type { GameResult, NewTable, TableSummary } from '../backend/types';
import { lastChosenBot, opponentFor } from './bots';
import { gameInfo, usualPlayerCount } from './catalogue';
import { attempt } from './failures';
import { guest } from './guest.svelte';
import { loadRatedChoices, playsRated } from './rated-choice.svelte';
import { site } from './site/site.svelte';

/** Creates a table, starts it unless it waits for friends, and goes there. */
export async function goToNewTable(table: NewTable): Promise<void> {
  const id = await backend.createTable({ ...table, auto_forced: true });
  if (!table.seats.includes('open')) await backend.table(id).start();
  router.go(`t/${id}`);
}

/** Starts a standard game, rated if the player has chosen so, against opponents of their strength if that is known. */
export function playNow(game: string): Promise<void> {
  return once(async () => {
    const info = gameInfo(game);
    await loadRatedChoices();
    if (playsRated(game)) return (await resumeRated(game)) || startRated(game, await backend.results.opponents(game));
    const { ratings, results } = await backend.results.list({ game });
    const isKnown = game in ratings || results.some(showsStrength);
    const chosen = Array.from({ length: info ? usualPlayerCount(info) - 1 : 0 }, () => lastChosenBot(game));
    return goToNewTable({ game, seats: ['me', ...(isKnown ? await backend.results.opponents(game) : chosen)] });
  });
}

/** Whether the backend picks opponents by this game: the player finished it on a device of their own, against a bot. */
function showsStrength({ seats }: GameResult): boolean {
  const own = seats.filter(({ is_mine }) => is_mine);
  return own.length === 1 && own[0]?.quit !== 'left' && seats.some(({ bot }) => opponentFor(bot));
}

/** Starts a rated standard game against these bots, unless one against bots has yet to be finished. */
export function startAgainstBots(game: string, bots: string[]): Promise<void> {
  return once(async () => (await resumeRated(game)) || startRated(game, bots));
}

/** The first seat has an edge, which would otherwise be in every rating. */
function startRated(game: string, bots: string[]): Promise<void> {
  return goToNewTable({ game, seats: ['me', ...bots], rated: true, shuffle: true });
}

/** Goes to a rated game against bots that is still under way, if there is one: left alone, it would be lost. */
async function resumeRated(game: string): Promise<boolean> {
  const isAlone = ({ seats, my_seats }: TableSummary) =>
    my_seats.length === 1 && seats.filter(({ person }) => person).length === 1;
  const going = (await backend.myTables()).find(
    (table) => table.rated && table.game === game && table.status === 'playing' && isAlone(table),
  );
  if (!going) return false;
  router.go(`t/${going.id}`);
  toast(t('page.rated.resumed'));
  return true;
}

let isStarting = false;

/** A second tap meanwhile starts no second game. */
async function once(start: () => Promise<unknown>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  if (await site.waitForEngine()) await attempt(() => guest.ensureExists().then(start));
  isStarting = false;
}
