/** The analysis board's position as the start of a real game, in which every card must be somewhere. */
import type { Study } from '../../games/contract';
import type { Line } from '../../practice/line.svelte';
import { recordHeader } from '../../practice/record-header';

/** The record up to the shown step or, if that leaves cards unknown, of its position with those dealt at random. */
export function playableRecord({ id, record, setup, scene, seats, opened }: Line, study: Study): string {
  const whole = setup && study.dealt?.(setup, scene);
  const names = seats.map(({ name }) => name);
  return whole ? recordHeader(id, names, opened.options, whole) : record;
}
