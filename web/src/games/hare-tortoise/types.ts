/** Short names for the generated types of the game's JSON, and what the page adds to them. */
import type { Scene } from '../contract';
import type { components } from './schema';

type Schemas = components['schemas'];

export type RaceShapes = Schemas['Shapes'];
export type RaceScene = Scene<RaceShapes>;
export type RaceEvent = RaceShapes['event'];
export type RollEvent = Extract<RaceEvent, { roll: number }>;
/** An event in which a runner changes its square. */
export type TravelEvent = Extract<RaceEvent, { origin: number }>;
export type MoveDetails = Schemas['MoveDetails'];
export type RunnerDict = Schemas['RunnerDict'];
export type Finish = Schemas['Finish'];

/** `stone` is the number of a finish stone. */
export type SquareInfo = Schemas['SquareDict'] & { stone?: number | null };
export type Runner = Schemas['RunnerDict'] & Schemas['RunnerGuide'] & { seat: number; name: string };
export type Move = MoveDetails & { notation: string };
