/** The JSON of games/gearworks: `View` is from dicts.py, `Happening` from events.py, and the rest from guide.py. */
import type { BoardProps, Scene } from '../contract';

export type Controller = number | 'rival';

export interface Player {
  hand: string[] | null;
  hand_size: number;
  plans: string[] | null;
  plan_count: number;
  sparks: number;
  out: boolean;
  ability_used: boolean;
  parts: string[];
  built: { plan: string; parts: string[] }[];
  loose: string[];
}

export interface View {
  options: { tinkerers: string[]; rival?: string };
  phase: 'deal' | 'play' | 'build' | 'drop' | 'over';
  placed: boolean;
  round: number;
  first: number;
  grid: Partial<Record<string, { card: string; number: number }>>;
  control: Partial<Record<string, Controller>>;
  discards: string[];
  deck_size: number;
  plan_deck_size: number;
  rival_parts: number;
  players: Player[];
}

export interface Score {
  total: number;
  whole: number;
  half: number;
  loose: number;
  sparks: number;
  kinds: number;
}

export interface Build {
  plan: string;
  parts: string[];
  points: number;
}

export interface Guide {
  lines: string[];
  rows: Partial<Record<string, 'open' | 'rising' | 'falling'>>;
  scores: Score[];
  standings: number[];
  rival_score: number | null;
  building?: { best: string[]; points: number; possible: Record<string, Build> };
  /** For each card in hand, the empty cells that would take it, and whether it would click there. */
  fits?: Partial<Record<string, Partial<Record<string, boolean>>>>;
}

export interface Details {
  kind: string;
  cost: number;
  card?: string;
  cell?: string;
  lines?: string[];
  number?: number;
  ability?: string;
  meshes?: { cells: string[]; sum: string };
  cards?: string[];
  buys?: string;
  plan?: string;
  parts?: string[];
  sparks_lost?: number;
  ends_round?: boolean;
  sparks_at_risk?: number;
  scraps_for_points?: string[];
}

export interface Reference {
  plans: string[];
  rounds: number;
  most_sparks: number;
  hand_limit: number;
  prices: { card: number; plan: number; cover: number; rejoin: number };
  points: { both: number; one: number; loose: number };
  rivals: Record<string, { tries: number; points: number }>;
}

export interface Happening {
  type: string;
  seat?: number;
  round?: number;
  card?: string;
  cell?: string;
  plan?: string;
  parts?: string[];
  points?: number;
  sparks?: number;
  cost?: number;
  count?: number;
}

export interface Gearworks {
  view: View;
  guide: Guide;
  details: Details;
  reference: Reference;
  event: Happening;
}

export type Workshop = Scene<Gearworks>;
export type Props = BoardProps<Gearworks>;
