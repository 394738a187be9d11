/** What the site keeps in IndexedDB. This is a stored format: a change to it needs a new version, and an upgrade. */
import { openDB, type IDBPDatabase } from 'idb';
import type { StorageState } from '../local';
import type { GameResult, ReviewProgress, TableSummary } from '../types';
import { addEarlierResults } from './earlier-results';
import { refused } from './refusals';

/** The values of each object store. */
export interface Stores {
  /** By a table's id, its whole log. */
  tables: string;
  /** By a table's id, its line in the list of games, which is shown without the engine. */
  summaries: TableSummary;
  /** By a table's id, the result of its finished game. */
  results: GameResult;
  /** By `KIND/ID`. */
  progress: unknown;
  /** Under "name", the guest's. */
  guest: string;
  /** By digest. They can be worked out again. */
  reviews: { record: string; review: ReviewProgress['review'] };
}

type Store = keyof Stores;

/** `undefined` deletes the key. */
export type Write = { [Each in Store]: [store: Each, key: string, value: Stores[Each] | undefined] }[Store];

/** A table's log as it was read, or `undefined` for a table that is to be new. */
export type Expected = [id: string, saved: string | undefined];

export interface Database {
  get<Each extends Store>(store: Each, key: string): Promise<Stores[Each] | undefined>;
  entries<Each extends Store>(store: Each, prefix?: string): Promise<[string, Stores[Each]][]>;
  /** Writes all or nothing. Resolves to false, having written nothing, if the table is not as `expected`. */
  write(writes: Write[], expected?: Expected): Promise<boolean>;
}

const VERSION = 2;
const STORES: Store[] = ['tables', 'summaries', 'results', 'progress', 'guest', 'reviews'];

/** The browser's database of this name, or else one in memory. `onstate` hears what becomes of the storage. */
export async function openDatabase(name: string, onstate: (state: StorageState) => void): Promise<Database> {
  const database = new IndexedDatabase(name, onstate);
  try {
    await database.open();
    void database.reportPersistence();
    return database;
  } catch (failure) {
    if ((failure as Error).name === 'VersionError') throw refused('storage_newer');
    onstate('refused');
    return new MemoryDatabase();
  }
}

class IndexedDatabase implements Database {
  #opened: Promise<IDBPDatabase> | undefined;
  #hasAskedToPersist = false;
  #isFull = false;

  constructor(
    private readonly name: string,
    private readonly onstate: (state: StorageState) => void,
  ) {}

  open(): Promise<IDBPDatabase> {
    return (this.#opened ??= openDB(this.name, VERSION, {
      upgrade(database, version, _, transaction) {
        for (const store of STORES) if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
        // A failure aborts the upgrade, and with it the opening.
        if (version === 1) addEarlierResults(transaction).catch(() => transaction.abort());
      },
      // A later version of the site, in another tab, can't upgrade the database while it is open here.
      blocking: () => this.#close(),
    }));
  }

  async reportPersistence(): Promise<void> {
    // An address without https has no `navigator.storage`.
    const isPersistent = await navigator.storage?.persisted().catch(() => false);
    if (!this.#isFull) this.onstate(isPersistent ? 'persistent' : 'best-effort');
  }

  get<Each extends Store>(store: Each, key: string): Promise<Stores[Each] | undefined> {
    return this.#use((database) => database.get(store, key));
  }

  entries<Each extends Store>(store: Each, prefix = ''): Promise<[string, Stores[Each]][]> {
    return this.#use(async (database) => {
      const [found, range] = [database.transaction(store).store, IDBKeyRange.bound(prefix, `${prefix}\uffff`)];
      const [keys, values] = await Promise.all([found.getAllKeys(range), found.getAll(range)]);
      return keys.map((key, index) => [String(key), values[index]]);
    });
  }

  async write(writes: Write[], expected?: Expected): Promise<boolean> {
    try {
      const isWritten = await this.#use((database) => writeAll(database, writes, expected));
      if (isWritten && expected) this.#noteTableStored();
      return isWritten;
    } catch (failure) {
      if ((failure as Error).name !== 'QuotaExceededError') throw failure;
      this.#isFull = true;
      this.onstate('full');
      throw refused('storage_full');
    }
  }

  /** Some browsers ask the player about persistence, so that waits until there is a game to keep. */
  #noteTableStored(): void {
    if (this.#hasAskedToPersist && !this.#isFull) return;
    const asked = this.#hasAskedToPersist ? undefined : navigator.storage?.persist();
    [this.#hasAskedToPersist, this.#isFull] = [true, false];
    void Promise.allSettled([asked]).then(() => this.reportPersistence());
  }

  /** Safari closes the connection of a page that was in the background, so a failed use is tried on a new one. */
  async #use<Value>(work: (database: IDBPDatabase) => Promise<Value>, tries = 2): Promise<Value> {
    try {
      return await work(await this.open());
    } catch (failure) {
      const { name } = failure as Error;
      if (name === 'QuotaExceededError') throw failure;
      this.#close();
      if (tries > 1) return this.#use(work, tries - 1);
      throw refused(name === 'VersionError' ? 'storage_newer' : 'storage_failed');
    }
  }

  #close(): void {
    void this.#opened?.then((database) => database.close()).catch(() => undefined);
    this.#opened = undefined;
  }
}

async function writeAll(database: IDBPDatabase, writes: Write[], expected?: Expected): Promise<boolean> {
  const transaction = database.transaction(STORES, 'readwrite');
  async function write(): Promise<boolean> {
    if (expected && (await transaction.objectStore('tables').get(expected[0])) !== expected[1]) return false;
    await Promise.all(
      writes.map(([name, key, value]) => {
        const store = transaction.objectStore(name);
        return value === undefined ? store.delete(key) : store.put(value, key);
      }),
    );
    return true;
  }
  return (await Promise.all([write(), transaction.done]))[0];
}

/** For a browser that refuses storage. It lasts as long as the page. */
class MemoryDatabase implements Database {
  readonly #values = new Map<string, unknown>();

  async get<Each extends Store>(store: Each, key: string): Promise<Stores[Each] | undefined> {
    return this.#values.get(`${store}/${key}`) as Stores[Each] | undefined;
  }

  async entries<Each extends Store>(store: Each, prefix = ''): Promise<[string, Stores[Each]][]> {
    const found = [...this.#values].filter(([key]) => key.startsWith(`${store}/${prefix}`));
    return found.map(([key, value]) => [key.slice(store.length + 1), value as Stores[Each]]);
  }

  async write(writes: Write[], expected?: Expected): Promise<boolean> {
    if (expected && this.#values.get(`tables/${expected[0]}`) !== expected[1]) return false;
    for (const [store, key, value] of writes) {
      if (value === undefined) this.#values.delete(`${store}/${key}`);
      else this.#values.set(`${store}/${key}`, value);
    }
    return true;
  }
}
