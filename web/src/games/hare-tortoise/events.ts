/** What the board reads from the log of events. */
import type { RaceEvent, RollEvent, Settlement, TravelEvent } from './types';

export function isRoll(event: RaceEvent): event is RollEvent {
  return 'roll' in event;
}

export function isTravel(event: RaceEvent): event is TravelEvent {
  return 'origin' in event;
}

function isSettlement(event: RaceEvent): event is Settlement {
  return ['paid_out', 'not_passed', 'passed'].includes(event.type);
}

/** Whether a player chose this, as opposed to a roll, a pay-out, a correction or the end of the race. */
export function isMove(event: RaceEvent): boolean {
  const isUnchosen = ['won', 'came_last', 'corrected', 'runner_corrected'].includes(event.type);
  return !isRoll(event) && !isSettlement(event) && !isUnchosen;
}

/** Whether an event's `carrots` are all that the runner now holds. */
function setsCarrots(event: RaceEvent): boolean {
  return event.type === 'restarted' || event.type === 'runner_corrected';
}

/** The carrots that an event brought, or took if negative. Setting them anew is neither. */
export function carrotChange(event: RaceEvent): number {
  if (event.type === 'rolled_lose_a_carrot') return -1;
  if ('cost' in event) return -event.cost;
  return 'carrots' in event && !setsCarrots(event) ? event.carrots : 0;
}

export interface CarrotTotals {
  start: number;
  gained: number;
  spent: number;
  left: number;
}

/**
 * One player's carrots over their events, after which they have `left`. Setting them anew counts as gaining or spending
 * the difference. A race can begin at any position, so the start is worked back; where they were set anew it can't be,
 * and is taken to be the `usual`.
 */
export function carrotTotals(events: RaceEvent[], left: number, usual: number): CarrotTotals {
  const start = events.some(setsCarrots) ? usual : events.reduce((held, event) => held - carrotChange(event), left);
  const totals = { start, gained: 0, spent: 0, left: start };
  for (const event of events) {
    const change = 'carrots' in event && setsCarrots(event) ? event.carrots - totals.left : carrotChange(event);
    totals[change > 0 ? 'gained' : 'spent'] += Math.abs(change);
    totals.left += change;
  }
  return totals;
}

/** The last move that a player made or the last correction, and all that followed from it. */
export function lastMove(log: RaceEvent[]): RaceEvent[] {
  return log.slice(
    Math.max(
      0,
      log.findLastIndex((event) => isMove(event) || event.type === 'corrected'),
    ),
  );
}

/** What a number square or a hare square paid or took as the present turn began, if anything. */
export function currentPayout(log: RaceEvent[]): Settlement | undefined {
  return log.slice(-1).find(isSettlement);
}
