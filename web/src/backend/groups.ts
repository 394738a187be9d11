/** The part of a `Backend` that keeps groups of friends. Only a server has it. */
import type { components } from './schema';
import type { NewTable } from './types';

type Schemas = components['schemas'];

export type Group = Schemas['GroupView'];
export type GroupTitle = Schemas['GroupTitle'];
export type LastTable = Schemas['LastTable'];
export type ListedGroup = Schemas['ListedGroup'];
export type NextTable = Schemas['NextTable'];
export type PastGame = Schemas['PastGame'];
export type Standings = Schemas['Standings'];
export type TableGroup = Schemas['TableGroup'];

export interface GroupsApi {
  mine(): Promise<ListedGroup[]>;
  ofTable(id: string): Promise<TableGroup>;
  /** Makes a group of a finished table's players, unless it has one. */
  make(id: string): Promise<TableGroup>;
  at(link: string): GroupApi;
}

/** One group. A change resolves to the group as it then is. */
export interface GroupApi {
  get(): Promise<Group>;
  /** Of one game, or of all. */
  standings(game: string | null): Promise<Standings>;
  /** A page of them, latest first, after so many have been skipped. */
  pastGames(game: string | null, skip: number): Promise<PastGame[]>;
  join(): Promise<Group>;
  leave(): Promise<unknown>;
  remove(player: string): Promise<Group>;
  renewLink(): Promise<Group>;
  rename(name: string): Promise<Group>;
  setCalled(isCalled: boolean): Promise<Group>;
  nextTable(game: string): Promise<NextTable>;
  /** Is refused with `group_has_table` if a table that waits for players has been set up since `seen`. */
  createTable(table: NewTable, seen: number): Promise<Schemas['CreatedTable']>;
}
