/** Our squares count from Start. The box's count down to Home, and a player may prefer those. */
import { respell } from '$kit/i18n.svelte';
import { settings } from '$kit/settings.svelte';

export const AS_ON_THE_BOX = 'hare-tortoise.box_numbers';
const HOME = 64;

/** The number shown for a square, and also the square for a number that was typed. */
export function shownNumber(square: number): number {
  return settings.switches[AS_ON_THE_BOX] ? Math.max(HOME - square, 0) : square;
}

for (const param of ['square', 'origin']) respell(param, shownNumber);
