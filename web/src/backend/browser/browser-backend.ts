/** The `Backend` of the static site: our Python package in workers, and this browser's storage. */
import { urlOf } from '$kit/url';
import { get, writable } from 'svelte/store';
import type { Backend, GuestApi, ProgressApi } from '../backend';
import { Unreachable } from '../errors';
import type { LocalState } from '../local';
import { pageMeta } from '../server/page-meta';
import { exportAll, importAll } from './backup';
import { browserAccuracy } from './browser-accuracy';
import { browserStudy } from './browser-study';
import { browserTable, type Rooms } from './browser-table';
import { openDatabase, type Database } from './database';
import { WorkerEngine, type Engine, type Engines } from './engine';
import { localResults } from './local-results';
import { LocalRoom } from './local-room';
import { needsServer, refused } from './refusals';
import { TableStore } from './table-store';

/** The searching engine starts this long after a board has opened, so that it is ready for the first hint. */
const SEARCH_DELAY_MS = 1500;

/** `enginePath` is the folder of the engine's files. A test gives engines of its own. */
export async function browserBackend(enginePath: string, testEngines?: Engines): Promise<Backend> {
  const state = writable<LocalState>({ engine: 'loading', fetched: 0, storage: 'best-effort', isAtTable: false });
  const update = (changes: Partial<LocalState>) => state.set({ ...get(state), ...changes });
  const engines = testEngines ?? workerEngines(urlOf(enginePath), update);
  const { play, search } = engines;
  // Sites under different paths of one origin may be of different versions, so each has its own storage.
  const name = `hanpan:${urlOf('').pathname}`;
  const database = await openDatabase(name, (storage) => update({ storage }));
  const store = new TableStore(database, name);

  async function guestName(): Promise<string> {
    const stored = await database.get('guest', 'name');
    if (stored === undefined) throw refused('no_name');
    return stored;
  }

  const opened = new Map<string, LocalRoom>();
  const rooms: Rooms = {
    room(id) {
      const room = opened.get(id) ?? new LocalRoom(id, { engine: play, store, guestName });
      opened.set(id, room);
      return room;
    },
    onwatch() {
      const isAtTable = [...opened.values()].some(({ isWatched }) => isWatched);
      update({ isAtTable });
      if (isAtTable) void play.start().then(() => setTimeout(() => startQuietly(search), SEARCH_DELAY_MS), ignore);
    },
  };
  store.onchange = (id) => opened.get(id)?.refresh();

  /** A table that is damaged must not keep a new game from starting, or the results from being shown. */
  async function forfeitAbandoned(): Promise<void> {
    const going = (await store.list()).filter(({ rated, status }) => rated && status === 'playing');
    await Promise.allSettled(going.map(({ id }) => rooms.room(id).handle('ForfeitAbandoned', {})));
  }

  return {
    catalogue: () => fetchAnswer('catalogue'),
    guest: localGuest(database, play),
    myTables: () => store.list(),
    async createTable(table) {
      const created = await play.call('create_table', await guestName(), table);
      if (table.rated) await forfeitAbandoned();
      await store.write([created], [created.id, undefined]);
      return created.id;
    },
    table: (id) => browserTable(id, rooms, engines),
    results: localResults(database, play, forfeitAbandoned),
    study: browserStudy(engines, database),
    accuracy: browserAccuracy(database, store, search),
    progress: localProgress(database, () => get(state).storage !== 'refused'),
    local: {
      subscribe: state.subscribe,
      loadEngine: () => startQuietly(play),
      example: fetchAnswer,
      exportAll: () => exportAll(database),
      importAll: (file) =>
        importAll(file, database, store, play).finally(() => opened.forEach((room) => room.refresh())),
    },
  };
}

function ignore(): void {}

/** Whoever needs the engine hears if it fails. */
function startQuietly(engine: Engine): void {
  engine.start().catch(ignore);
}

function workerEngines(url: URL, onloading: (state: Partial<LocalState>) => void): Engines {
  const play = new WorkerEngine(url, { onloading });
  return { play, search: new WorkerEngine(url, { after: play }) };
}

/** One of the answers that `hanpan site` has written down, for the screens that don't wait for the engine. */
async function fetchAnswer<Answer>(name: string): Promise<Answer> {
  try {
    return await (await fetch(urlOf(`${pageMeta.answers}${name}.json`))).json();
  } catch (cause) {
    throw new Unreachable(undefined, { cause });
  }
}

function localGuest(database: Database, engine: Engine): GuestApi {
  const me = async () => ({ name: (await database.get('guest', 'name')) ?? null, device: null, progress_version: 0 });
  async function setName(name: string) {
    await database.write([['guest', 'name', await engine.call('clean_name', name)]]);
    return me();
  }
  return { get: me, create: setName, rename: setName, enterPassword: needsServer };
}

function localProgress(database: Database, isLasting: () => boolean): ProgressApi {
  return {
    async load<Value>(kind: string) {
      const entries = await database.entries('progress', `${kind}/`);
      return Object.fromEntries(entries.map(([key, value]) => [key.slice(kind.length + 1), value as Value]));
    },
    async save(kind, id, value) {
      // Through JSON, as a served page keeps it. Svelte's reactive values can't be stored as they are.
      const plain: unknown = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
      return database.write([['progress', `${kind}/${id}`, plain]]).then(isLasting, () => false);
    },
  };
}
