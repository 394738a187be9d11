/** The named opponents of one game in the order of their ratings, and where a player stands among them. */
import type { Opponent, Tally } from '../../backend/types';

/** An opponent, and how often the player has finished `ahead` of them, and `behind`, in rated games. */
export interface Rung extends Pick<Opponent, 'bot' | 'name_key' | 'face'> {
  rating: number;
  ahead: number;
  behind: number;
}

/** From the weakest. Of two with one rating, the lower level comes first. */
export function rungsOf(opponents: Opponent[], game: string, tally: Tally): Rung[] {
  return opponents
    .flatMap(({ bot, name_key, face, ratings }) => {
      const rating = ratings[game];
      return rating ? [{ bot, name_key, face, rating, ahead: 0, behind: 0, ...tally.opponents[bot] }] : [];
    })
    .sort((one, other) => one.rating - other.rating);
}

/** The one above the strongest who has been beaten. Once that is the top, the strongest who hasn't, if any. */
export function nextRung(rungs: Rung[]): Rung | undefined {
  return rungs[rungs.findLastIndex(({ ahead }) => ahead) + 1] ?? rungs.findLast(({ ahead }) => !ahead);
}

/** How many opponents a rating has reached, as it is written. */
export function rungsBelow(rungs: Rung[], rating: number): number {
  return rungs.filter((rung) => rung.rating <= Math.round(rating)).length;
}
