/** A position as `setup=` takes it. While it is edited, it also keeps the runners of seats that the game lacks. */
import type { Fault, Refusal } from '../contract';
import { say } from './text';
import type { RaceScene, RaceShapes, RunnerDict } from './types';

export interface Setup {
  turn: number;
  /** A finisher's square follows from its place. */
  runners: (Omit<RunnerDict, 'square'> & { square?: number })[];
  /** Left out before the turn has begun, when its pay-out is still to come. */
  phase?: RaceShapes['view']['phase'];
  last_cost?: number;
}

export const emptySetup = (opening: Setup): Setup => ({ ...opening, phase: undefined });

export function withSeats(setup: Setup, empty: Setup): Setup {
  return { ...setup, runners: [...setup.runners, ...empty.runners.slice(setup.runners.length)] };
}

export function fitted(setup: Setup, { seats }: RaceScene): Setup {
  const runners = setup.runners.slice(0, seats.length);
  const isOver = runners.filter(({ place }) => !place).length === 1;
  if (setup.turn < seats.length && (setup.phase !== 'over' || isOver)) return { ...setup, runners };
  return { turn: setup.turn < seats.length ? setup.turn : 0, runners };
}

/** A field is `turn`, or one of a runner's, such as `1.carrots`. A place is entered as a square. */
export function faultOf({ error, params }: Refusal, { runners }: Setup, { seats }: RaceScene): Fault | undefined {
  const [, pathSeat, key] = /^runners\[(\d)\]\.(\w+)/.exec(String(params.path)) ?? [];
  const fault = (field: string, involved: number[], code = error): Fault => {
    const names = involved.map((seat) => seats[seat]?.name);
    const text = say(`edit.fault.${code}`, { ...params, names, name: names.at(-1) });
    return { field: field === 'turn' ? field : `${involved.at(-1)}.${field}`, text };
  };
  const those = (test: (runner: Setup['runners'][number]) => boolean): number[] =>
    runners.flatMap((runner, seat) => (test(runner) ? [seat] : []));
  const seat = [Number(params.seat ?? pathSeat)];
  switch (error) {
    case 'runners_share_square':
      return fault('square', those(({ square }) => square === params.square).slice(0, 2));
    case 'place_twice':
      return fault('square', those(({ place }) => place === params.place).slice(0, 2));
    case 'place_skipped':
      return fault('square', those(({ place }) => (place ?? 0) > Number(params.place)).slice(0, 1));
    case 'nothing_to_eat':
    case 'finished_with_lettuce':
      return fault('lettuces', seat);
    case 'finished_with_carrots':
      return fault('carrots', seat);
    case 'turn_of_finished':
    case 'race_is_over':
      return fault('turn', seat);
    case 'missing_key':
    case 'expected_number':
      if (key === 'place') return fault('square', seat, key);
      return key === 'carrots' ? fault(key, seat, key) : undefined;
  }
  return undefined;
}
