/** Names for the game's JSON. schema.ts is generated from games/gearworks/presentation/shapes.py. */
import type { BoardProps, Scene } from '../contract';
import type { components } from './schema';

type Schemas = components['schemas'];
type ViewDict = Schemas['ViewDict'];

export type Gearworks = Schemas['Shapes'];
/** The set-up editor empties a cell or a line by making it undefined. */
export type View = Omit<ViewDict, 'grid' | 'control'> & { [Key in 'grid' | 'control']: Partial<ViewDict[Key]> };
export type Guide = Gearworks['guide'];
export type Details = Gearworks['details'];
export type Reference = Gearworks['reference'];
export type GearworksEvent = Gearworks['event'];
export type Player = Schemas['PlayerDict'];
export type Controller = ViewDict['control'][string];
export type Score = Schemas['Score'];
export type PadEntry = Schemas['PadEntry'];
export type PadRound = Schemas['PadRound'];
export type Build = Schemas['Build'];

export type GearworksScene = Scene<Gearworks>;
export type Props = BoardProps<Gearworks>;
