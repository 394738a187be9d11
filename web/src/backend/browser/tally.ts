/** The sums of the player's results in this browser, as `hanpan.store.tallies` gives them on a server. */
import type { GameResult, Tally } from '../types';

export function tallyOf(results: GameResult[], game: string): Tally {
  const tally: Tally = { games: 0, wins: 0, opponents: {} };
  for (const { seats, rated } of results.filter((result) => result.game === game)) {
    const [mine, ...others] = seats.filter(({ is_mine }) => is_mine);
    if (!mine || others.length) continue;
    tally.games++;
    if (mine.place === 1) tally.wins++;
    for (const { bot, place } of rated ? seats : []) {
      if (!bot) continue;
      const record = (tally.opponents[bot] ??= { ahead: 0, behind: 0 });
      if (mine.place !== place) record[mine.place < place ? 'ahead' : 'behind']++;
    }
  }
  return tally;
}
