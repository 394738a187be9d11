/**
 * All that the page asks of whatever runs its games: a server, or an engine in the browser.
 *
 * Apart from an `AbortSignal`, arguments and results are plain data, so that they can cross to a worker.
 * A call fails with `Refused` or `Unreachable`.
 */
import type { AccuracyApi } from './accuracy';
import type { GroupsApi } from './groups';
import type { LocalApi } from './local';
import type { PersonApi } from './person';
import type { ResultsApi } from './results';
import type { Perspective, StudyApi } from './study';
import type * as Api from './types';

export interface Backend {
  catalogue(): Promise<Api.Catalogue>;
  guest: GuestApi;
  myTables(): Promise<Api.TableSummary[]>;
  /** Resolves to the new table's id. */
  createTable(table: Api.NewTable): Promise<string>;
  table(id: string): TableApi;
  study: StudyApi;
  accuracy: AccuracyApi;
  progress: ProgressApi;
  results: ResultsApi;
  /** Only with a server. */
  person?: PersonApi;
  /** Only with a server. */
  groups?: GroupsApi;
  /** Only with a server. */
  push?: PushApi;
  /** Only where the games run in this browser, with no server. */
  local?: LocalApi;
}

/** What a player keeps besides their games, such as solved puzzles: of each kind, JSON values by id. */
export interface ProgressApi {
  load<Value>(kind: string): Promise<Record<string, Value>>;
  /** `undefined` deletes the value. It never fails, but resolves to whether the change will outlast the tab. */
  save(kind: string, id: string, value: unknown): Promise<boolean>;
}

export interface GuestApi {
  get(): Promise<Api.Me>;
  create(name: string): Promise<Api.Me>;
  rename(name: string): Promise<Api.Me>;
  enterPassword(password: string): Promise<unknown>;
}

/** Web Push: this device's subscription, and what decides whether a table sends a notification. */
export interface PushApi {
  state(): Promise<Api.PushState>;
  subscribe(subscription: Api.NewSubscription): Promise<unknown>;
  unsubscribe(): Promise<unknown>;
  reach(tableId: string): Promise<Api.PushReach>;
  /** The player is looking at the table as of this `rev`. */
  seen(tableId: string, rev: number): Promise<unknown>;
}

/** One table. What a command changes arrives through the live connection. */
export interface TableApi {
  readonly id: string;
  connect(listener: TableListener, viewer?: Viewer): TableConnection;
  /** The table now, without its log. `seat` is one of this device's. */
  get(seat?: number): Promise<Api.Table>;
  /** The latest page of the table's own events, such as its chat, up to this `rev`. */
  earlierEvents(until: number): Promise<Api.EventPage>;

  /** With a name, seats another person on this device. */
  join(name?: string): Promise<unknown>;
  start(): Promise<unknown>;
  /** `holder` is "open" or a bot. */
  assignSeat(seat: number, holder: string, removes?: boolean): Promise<unknown>;
  leave(seat: number): Promise<unknown>;
  comeBack(seat: number): Promise<unknown>;
  resign(seat: number): Promise<unknown>;
  end(): Promise<unknown>;
  /** Offers a rematch, or accepts the one on offer. Resolves to its table. */
  rematch(): Promise<Api.Table>;
  startVote(question: Api.Question): Promise<unknown>;
  vote(id: number, agree: boolean): Promise<unknown>;
  setOrder(seat: number | null, order: Api.NewOrder): Promise<Api.Table>;
  /** Whether the table makes the seat's move when it is its only one, though the others couldn't tell. */
  setOnlyMoves(seat: number, automatic: boolean): Promise<unknown>;
  chat(text: string): Promise<unknown>;
  react(reaction: string): Promise<unknown>;
  whyNot(seat: number | null, move: string): Promise<Api.WhyNot>;
  /** The table is told of a hint only if it has not been aborted. */
  hints(seq: number, signal: AbortSignal): Promise<Api.Hint[]>;
  allowHints(seat: number, allowed: boolean): Promise<unknown>;

  /** The link that invites people to this table, and the address of its QR code's image. */
  invitation(): Promise<{ url: string; qr: string; reach: Api.Reach }>;
  offerHandover(): Promise<Api.Handover>;
  acceptHandover(key: string): Promise<unknown>;
  enterSeatCode(code: string): Promise<unknown>;
  /** Brings this device's seats back from the one that they went to. */
  takeSeatsBack(): Promise<unknown>;
  /** The device from which this one's seats came can then no longer take them back. */
  signOutFormerDevice(): Promise<unknown>;

  replay(perspective: Perspective): Promise<Api.Replay>;
  record(): Promise<Blob>;
  /** What a link needs to download the record, in the page's language and with the device's date. */
  recordLink(): Promise<{ href: string; download: string }>;
}

/** Whose view a connection gets. By default that of this device's seat to move, or else of the one that moved last. */
export type Viewer = number | 'spectator';

/** The part of a table that playing its game needs. A practice table has nothing else, and no id. */
export type PlayApi = Pick<TableApi, 'connect' | 'get' | 'setOrder' | 'startVote' | 'whyNot' | 'hints'> & {
  readonly id?: string;
};

/** A table's live connection. It reconnects by itself until it is closed. */
export interface TableConnection {
  /** Is answered by an update or a refusal. A move sent while the connection is down is dropped. */
  send(move: Api.NewMove): void;
  /** Finds out whether the connection still works, as after the device has slept. */
  check(): void;
  close(): void;
}

/**
 * A connection's first update has the log from its start, and every later one the entries since the update before.
 * Up to the rev `earlier`, if it has one, it has of the table's own events only those that are shown outside the log.
 * A first update may have come with the page: the connection's own is then `confirmed`, if no move was missed.
 */
export type UpdateKind = 'first' | 'confirmed' | 'next' | 'reconnected';

/** `outdated` is connected, to a backend that has a newer page than this one. */
export type ConnectionState = 'connected' | 'outdated' | 'down' | 'missing';

/** Is never called before `connect` has returned, nor after `close`. */
export interface TableListener {
  /** `receivedAt` is by `performance.now()`, for an update that came before anyone listened. */
  onupdate(table: Api.Table, kind: UpdateKind, receivedAt?: number): void;
  onrefusal?(refusal: Api.Refusal): void;
  onpresence?(presence: Api.Presence): void;
  /** A table that is `missing` may come with the reason. */
  onstate?(state: ConnectionState, reason?: unknown): void;
}

/** The backend in use. `main.ts`, or a test, injects it before anything else runs. */
export let backend: Backend;

export function useBackend(chosen: Backend): void {
  backend = chosen;
}
