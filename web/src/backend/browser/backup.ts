/** Everything that this browser keeps, as one file. docs/site.md states its format, which later versions must open. */
import { Refused } from '../errors';
import type { Imported } from '../local';
import { ACCURACY, importedAccuracies, isAccuracy } from './browser-accuracy';
import type { Database, Write } from './database';
import type { Engine } from './engine';
import { refused } from './refusals';
import type { TableStore } from './table-store';

interface Backup {
  format: typeof FORMAT;
  version: number;
  name: string | null;
  /** By id: the log, the names in it, and the standing orders. */
  tables: Record<string, [log: unknown[], ...rest: unknown[]]>;
  /** By `KIND/ID`. */
  progress: Record<string, unknown>;
}

const FORMAT = 'hanpan-backup';
const VERSION = 1;
const MAX_MEGABYTES = 200;
const REAL_GAMES = 'real-games/';
const TABLE_ID = /^[a-z0-9]{20}$/;

export async function exportAll(database: Database): Promise<Blob> {
  const tables = (await database.entries('tables')).map(([id, saved]) => [id, JSON.parse(saved)]);
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    name: (await database.get('guest', 'name')) ?? null,
    tables: Object.fromEntries(tables),
    progress: Object.fromEntries(await database.entries('progress')),
  };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Strictly, as the names in a file that an editor saved in another encoding would be spoilt. */
async function parse(file: Blob): Promise<unknown> {
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
}

/** The home page lists games from real tables, and one that it can't list would keep it from opening. */
function isSound([key, value]: [string, unknown]): boolean {
  if (key.startsWith(ACCURACY)) return isAccuracy(value);
  if (!key.startsWith(REAL_GAMES)) return true;
  return isObject(value) && Array.isArray(value.names) && (value.winners === null || Array.isArray(value.winners));
}

async function read(file: Blob): Promise<Backup> {
  if (file.size > MAX_MEGABYTES << 20) throw refused('backup_too_large', { megabytes: MAX_MEGABYTES });
  const backup = await parse(file).catch(() => undefined);
  if (!isObject(backup) || backup.format !== FORMAT) throw refused('not_a_backup');
  if (Number(backup.version) > VERSION) throw refused('backup_newer');
  if (!isObject(backup.tables) || !isObject(backup.progress)) throw refused('not_a_backup');
  return backup as unknown as Backup;
}

/** The file's values that are not here. A game from a real table that differs from ours comes too, under another id. */
function newProgress(theirs: [string, unknown][], ours: Map<string, unknown>): [string, unknown][] {
  const entries = theirs.map(([key, value]): [string, unknown] => {
    if (!key.startsWith(REAL_GAMES) || !isObject(value) || !ours.has(key)) return [key, value];
    if (JSON.stringify(ours.get(key)) === JSON.stringify(value)) return [key, value];
    const id = `${String(value.id)}${Math.round(Number(value.updatedAt) * 1000).toString(36)}`;
    return [REAL_GAMES + id, { ...value, id }];
  });
  return entries.filter(([key, value]) => value !== null && !ours.has(key));
}

/** What is here already stays as it is, except that a game is brought up to where the file has it. */
export async function importAll(file: Blob, database: Database, store: TableStore, engine: Engine): Promise<Imported> {
  const backup = await read(file);
  /** By the id of each of the file's games, the one that it has here. */
  const targets = new Map<string, string>();

  /** Resolves to whether anything was added. A game that went on differently here is kept too, under another id. */
  async function importTable(id: string, table: Backup['tables'][string], copy = 0): Promise<boolean> {
    const target = copy ? id.slice(0, -4) + String(copy).padStart(4, '0') : id;
    const ours = await database.get('tables', target);
    const ourLog: unknown[] = ours === undefined ? [] : JSON.parse(ours)[0];
    const shared = Math.min(ourLog.length, table[0].length);
    if (JSON.stringify(ourLog.slice(0, shared)) !== JSON.stringify(table[0].slice(0, shared)))
      return importTable(id, table, copy + 1);
    targets.set(id, target);
    if (ours !== undefined && table[0].length <= ourLog.length) return false;
    const checked = await engine.call('check_table', { id: target, saved: JSON.stringify(table) });
    return (await store.write([checked], [target, ours])) || importTable(id, table, copy);
  }

  const sound = Object.entries(backup.progress).filter(isSound);
  const ourProgress = new Map(await database.entries('progress'));
  const progress = newProgress(sound, ourProgress).filter(([key]) => !key.startsWith(ACCURACY));
  const writes = progress.map(([key, value]): Write => ['progress', key, value]);
  if (typeof backup.name === 'string' && (await database.get('guest', 'name')) === undefined)
    writes.push(['guest', 'name', await engine.call('clean_name', backup.name)]);
  await database.write(writes);

  let [tables, damaged] = [0, Object.keys(backup.progress).length - sound.length];
  for (const [id, table] of Object.entries(backup.tables)) {
    try {
      if (!TABLE_ID.test(id) || !Array.isArray(table?.[0])) throw refused('table_damaged');
      if (await importTable(id, table)) tables++;
    } catch (failure) {
      if (!(failure instanceof Refused) || failure.refusal.error !== 'table_damaged') throw failure;
      damaged++;
    }
  }
  await database.write(importedAccuracies(sound, ourProgress, targets));
  if (damaged) throw refused('backup_damaged', { count: damaged });
  return { tables, progress: progress.length };
}
