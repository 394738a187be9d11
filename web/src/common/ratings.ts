/** How a rating is written. */
import type { RatingInfo } from '../backend/types';

/** A provisional rating has a question mark. */
export function ratingText({ value, provisional }: RatingInfo): string {
  return `${Math.round(value)}${provisional ? '?' : ''}`;
}

/** The difference of the two as they are written, with its sign. */
export function changeText(before: RatingInfo, after: RatingInfo): string {
  const change = Math.round(after.value) - Math.round(before.value);
  return `${change > 0 ? '+' : change < 0 ? '−' : '±'}${Math.abs(change)}`;
}
