/** Tables and a backend for tests. A test names only the keys that it is about. */
import { vi } from 'vitest';
import type { TableApi, TableListener, UpdateKind } from '../src/backend/backend';
import type { Entry, Table } from '../src/backend/types';

type Seat = Table['seats'][number];

export function person(name: string, changes: Partial<Seat> = {}): Seat {
  const usual = { name_key: null, bot: null, host: false, connected: true, wins: 0, hints: false, timed_out: false };
  const standing = {
    figure: 0,
    awaited: false,
    may_be_freed: false,
    resigned: false,
    forfeited: false,
    played_by_bot: false,
  };
  return { name, person: true, ...usual, ...standing, ...changes };
}

export function bot(name: string): Seat {
  return person(name, { person: false, bot: 'level1' });
}

/** By default Mina's own table with Jun, at her turn. */
export function table(changes: Partial<Table> = {}): Table {
  return {
    id: 'abc',
    game: 'gearworks',
    rules: 1,
    options: {},
    settings: { shuffle: false, auto_forced: true, turn_seconds: null, rated: false, by_days: false },
    status: 'playing',
    ending: null,
    is_over: false,
    rev: 1,
    seq: 1,
    stage: 'round 1',
    turn: 0,
    seat: 0,
    my_seats: [0],
    seats: [person('Mina'), person('Jun')],
    view: {},
    guide: {},
    standings: [1, 1],
    places: null,
    scores: null,
    spectators: 0,
    automatic: false,
    seconds_left: null,
    clock_paused: false,
    is_paused: false,
    games_played: 0,
    is_host: false,
    legal_moves: [],
    move_details: {},
    order: null,
    draft: null,
    can_undo: false,
    why_no_undo: 'nothing_to_undo',
    can_resign: false,
    seat_code: null,
    can_take_back: false,
    has_former_device: false,
    claimable: [],
    was_removed: false,
    was_freed: false,
    rematch: null,
    votes: [],
    events: [],
    ...changes,
  };
}

export function passed(rev: number, seat: number, marks: Partial<Entry> = {}): Entry {
  return { rev, source: 'game', type: 'passed', seat, ...marks };
}

export class FakeConnection {
  send = vi.fn();
  check = vi.fn();
  close = vi.fn();

  constructor(readonly listener: TableListener) {}
}

/** A table's side of the backend. The test plays the server, through the newest connection. */
export class FakeTable {
  connections: FakeConnection[] = [];
  get = vi.fn<TableApi['get']>();
  setOrder = vi.fn<TableApi['setOrder']>();
  hints = vi.fn<TableApi['hints']>();
  api = {
    id: 'abc',
    get: this.get,
    setOrder: this.setOrder,
    hints: this.hints,
    connect: (listener: TableListener) => this.connections[this.connections.push(new FakeConnection(listener)) - 1],
  } as unknown as TableApi;

  get connection(): FakeConnection {
    return this.connections.at(-1) as FakeConnection;
  }

  update(changes: Partial<Table>, kind: UpdateKind = 'next'): void {
    this.connection.listener.onupdate(table(changes), kind);
  }
}
