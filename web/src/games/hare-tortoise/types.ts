/** The JSON of games/hare_tortoise: dicts.py, guide.py and events.py. */
import type { Scene } from '../contract';

export interface SquareFacts {
  kind: 'start' | 'hare' | 'carrot' | 'lettuce' | 'tortoise' | 'number' | 'home';
  /** The ranks that a number square pays. */
  pays: number[];
  /** A finish stone's number. */
  stone?: number | null;
}

export interface Finish {
  place: number;
  distance: number;
  /** The fewest and the most carrots that reach this place in one move. */
  fewest: number;
  most: number;
}

export interface RaceEvent {
  type: string;
  seat: number;
  origin?: number;
  square?: number;
  cost?: number;
  carrots?: number;
  roll?: number;
  other?: number;
  place?: number;
}

export interface MoveFacts {
  kind: 'go' | 'back' | 'take' | 'give' | 'eat' | 'home' | 'restart';
  square: number;
  cost: number;
  gain: number;
  carrots_left: number;
  rank: number;
  payout: number;
  warnings: string[];
  /** On a hare square, what each face of the die would do. */
  rolls?: RaceEvent[];
}

interface RunnerState {
  square: number;
  carrots: number;
  lettuces: number;
  eaten: boolean;
  place: number | null;
}

interface RunnerGuide {
  rank: number;
  eating: boolean;
  /** The places still open to this runner, best first. */
  finishes: Finish[];
}

export interface RaceShapes {
  view: {
    phase: 'move' | 'roll' | 'choose' | 'over';
    mover: number;
    runners: RunnerState[];
    options: Record<'lettuce' | 'stuck' | 'finish', string>;
  };
  guide: { runners: RunnerGuide[]; goals: { square: number; stone: number | null; move: string }[] };
  details: MoveFacts;
  reference: { board: SquareFacts[]; die: string[][]; costs: number[]; starting_carrots: number[] };
  event: RaceEvent;
}

export type RaceScene = Scene<RaceShapes>;

export interface Runner extends RunnerState, RunnerGuide {
  seat: number;
  name: string;
}

export interface Move extends MoveFacts {
  notation: string;
}
