/** One table in this tab: the order of its changes, who watches it, and the moves that no person will send. */
import type { TableConnection, TableListener } from '../backend';
import { Refused, Unreachable } from '../errors';
import type { NewMove, Table } from '../types';
import type { Commands, StoredTable, WrittenTable } from './calls';
import type { Engine } from './engine';
import { refused } from './refusals';
import type { TableStore } from './table-store';

export interface RoomContext {
  engine: Engine;
  store: TableStore;
  guestName(): Promise<string>;
}

interface Watcher {
  listener: TableListener;
  seat: number | null;
  /** The table that they were last sent, and the log that it came from. */
  shown?: { table: Table; saved: string; at: number };
  isDown?: boolean;
}

/** After a failure; and after another tab's change, as that tab makes the next pending move unless it has closed. */
const RETRY_MS = 3000;
/** A timer can't wait much longer than 24 days, and a turn may have 30. */
const MAX_WAIT_MS = 24 * 3600 * 1000;

export class LocalRoom {
  readonly #watchers = new Set<Watcher>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly context: RoomContext,
  ) {}

  get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  watch(listener: TableListener, seat: number | null): TableConnection {
    const watcher: Watcher = { listener, seat };
    this.#watchers.add(watcher);
    this.#wakeIn(0);
    return {
      send: (move) => void this.#play(watcher, move),
      check: () => this.#wakeIn(0),
      close: () => this.#watchers.delete(watcher),
    };
  }

  /** Asks the engine about the table as it is stored, once the changes before it are done. */
  read<Value>(ask: (table: StoredTable) => Promise<Value>): Promise<Value> {
    return this.#inOrder(async () => ask(await this.context.store.read(this.id)));
  }

  /** Runs a command, stores what happened, and only then shows it. Resolves to whether anything changed. */
  handle<Kind extends keyof Commands>(kind: Kind, fields: Commands[Kind]): Promise<boolean> {
    const { engine, guestName } = this.context;
    return this.#inOrder(() =>
      this.#commit(async (table) => engine.call('handle', table, await guestName(), kind, fields)),
    );
  }

  /** Shows what was stored from elsewhere. */
  refresh(): void {
    if (!this.isWatched) return;
    this.#inOrder(() => this.#show()).catch((failure) => this.#fail(failure));
    this.#wakeIn(RETRY_MS);
  }

  #inOrder<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Starts again from what is stored if another tab wrote first, so that two tabs can't fork a game. */
  async #commit(change: (table: StoredTable) => Promise<WrittenTable[]>): Promise<boolean> {
    for (;;) {
      const table = await this.context.store.read(this.id);
      const written = await change(table);
      if (!written.length) return false;
      if (await this.context.store.write(written, [table.id, table.saved])) break;
    }
    await this.#show().catch((failure) => this.#fail(failure));
    this.#wakeIn(0);
    return true;
  }

  async #play(watcher: Watcher, move: NewMove): Promise<void> {
    try {
      if (!(await this.handle('Play', { ...move, seat: watcher.seat }))) this.refresh();
    } catch (failure) {
      // The page sends its move again when the table is back.
      if (failure instanceof Unreachable) return this.#fail(failure);
      if (!(failure instanceof Refused)) console.error(failure);
      const { refusal } = failure instanceof Refused ? failure : refused('engine_fault');
      if (this.#watchers.has(watcher)) watcher.listener.onrefusal?.(refusal);
      this.refresh();
    }
  }

  async #show(): Promise<void> {
    const { engine, store } = this.context;
    if (!this.isWatched) return;
    const stored = await store.read(this.id);
    if (![...this.#watchers].some(({ shown }) => shown)) await engine.call('restart_clock', stored);
    for (const watcher of [...this.#watchers]) {
      const { listener, seat, shown, isDown } = watcher;
      if (shown?.saved === stored.saved && !isDown) continue;
      const table = await engine.call('show', stored, seat, shown?.table.rev ?? 0);
      if (!this.#watchers.has(watcher)) continue;
      Object.assign(watcher, { shown: { table, saved: stored.saved, at: Date.now() }, isDown: false });
      if (!shown || isDown) listener.onstate?.('connected');
      listener.onupdate(table, !shown ? 'first' : isDown ? 'reconnected' : 'next');
    }
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#inOrder(() => this.#wake()).catch((failure) => this.#fail(failure)), ms);
  }

  /** Bots play on when nobody watches, so that a game ends after a resignation. A clock runs only while it is shown. */
  async #wake(): Promise<void> {
    await this.#show();
    if (await this.#commit((table) => this.#playPending(table))) return;
    const [{ shown } = { shown: undefined }] = this.#watchers;
    if (!shown || shown.table.seconds_left === null) return;
    const left = shown.at + shown.table.seconds_left * 1000 - Date.now();
    this.#wakeIn(Math.min(Math.max(left, 100), MAX_WAIT_MS));
  }

  async #playPending(table: StoredTable): Promise<WrittenTable[]> {
    const { engine } = this.context;
    if (!this.isWatched) await engine.call('restart_clock', table);
    return engine.call('play_pending', table);
  }

  #fail(failure: unknown): void {
    const code = failure instanceof Refused ? failure.refusal.error : undefined;
    if (!code && !(failure instanceof Unreachable)) console.error(failure);
    const isLost = code === 'no_such_game' || code === 'table_damaged';
    for (const watcher of [...this.#watchers]) {
      // The page says that the storage is full, and the table stays in view.
      if (code === 'storage_full') break;
      watcher.isDown = true;
      watcher.listener.onstate?.(isLost ? 'missing' : 'down', failure);
    }
    if (this.isWatched && !isLost) this.#wakeIn(RETRY_MS);
  }
}
