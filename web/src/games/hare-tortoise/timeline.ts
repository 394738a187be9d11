/** Events as beats that follow one another. Times are milliseconds at pace 1. */
import type { RaceEvent } from './types';

export interface Beat {
  event: RaceEvent;
  start: number;
  /** The die tumbles from `start`, and the runner sets off at `leaves`. */
  leaves: number;
  arrives: number;
  end: number;
}

const HOP = 130;
const LONGEST_RUN = 1300;
export const TUMBLE = 600;
const READ_THE_DIE = 450;
const REST = 550;

export function beatsOf(events: RaceEvent[]): Beat[] {
  let end = 0;
  return events.map((event) => {
    const start = end;
    const leaves = start + (event.roll ? TUMBLE + READ_THE_DIE : 0);
    const hops = event.origin === undefined ? 0 : Math.abs((event.square ?? 0) - event.origin);
    const arrives = leaves + Math.min(hops * HOP, LONGEST_RUN);
    end = arrives + REST;
    return { event, start, leaves, arrives, end };
  });
}

export function duration(events: RaceEvent[]): number {
  return beatsOf(events).at(-1)?.end ?? 0;
}

/** Where a runner is at that time, with a fraction in mid-hop; undefined once it has no more way to go. */
export function squareAt(beats: Beat[], seat: number, time: number): number | undefined {
  const beat = beats.find(({ event, arrives }) => event.seat === seat && event.origin !== undefined && time < arrives);
  if (!beat) return undefined;
  const { origin = 0, square = 0 } = beat.event;
  return origin + (square - origin) * Math.max(0, (time - beat.leaves) / (beat.arrives - beat.leaves));
}
