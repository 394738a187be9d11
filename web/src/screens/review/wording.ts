/** A decision's two moves in words. */
import { stepsText, type Phrase } from '../../coach/phrases';
import type { Seat } from '../../games/contract';
import type { Comparison } from './review-state.svelte';

export const UNKNOWN = '…';

/** Only the move itself: the rest of its explanation's turn is the coach's idea, and not what the player did next. */
export function playedText(comparison: Comparison | undefined, seats: Seat[]): string {
  return comparison ? stepsText(comparison.played.steps.slice(0, 1), seats) : UNKNOWN;
}

/** The drawbacks of the move played, and its odds. Those tell the rolls one by one, so no drawback lists them too. */
export function againstPlayed({ better, played }: Comparison): Phrase[] {
  const odds = played.steps.length === 1 ? played.odds : [];
  return [...better.drawbacks.filter(({ params }) => !(odds.length && 'rolls' in params)), ...odds];
}

export function betterText(comparison: Comparison | undefined, seats: Seat[]): string {
  return comparison ? stepsText(comparison.better.steps, seats) : UNKNOWN;
}
