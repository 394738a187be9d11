/** The `AccuracyApi` of this browser. Each game's summary is kept among the progress, and so is exported with it. */
import type { AccuracyApi } from '../accuracy';
import type { GameAccuracy } from '../types';
import type { Database, Write } from './database';
import type { Engine } from './engine';
import type { TableStore } from './table-store';

/** Before a table's id, the key of its summary in the `progress` store. */
export const ACCURACY = 'accuracy/';
/** As `MAX_LISTED_ACCURACIES` on a server. */
const MAX_LISTED = 100;

/** An imported file may hold anything under such a key. */
export function isAccuracy(value: unknown): value is GameAccuracy {
  const { finished_at, seat, accuracy, inaccuracies, mistakes, blunders, slips } = Object(value);
  const isCount = (slip: unknown) => ['count', 'number'].every((key) => Number.isFinite(Object(slip)[key]));
  return (
    [finished_at, seat, accuracy === null ? 0 : accuracy, inaccuracies, mistakes, blunders].every(Number.isFinite) &&
    Array.isArray(slips) &&
    slips.every(isCount)
  );
}

/** An imported file's summaries that are new here. Each follows its game, which `targets` may give another id. */
export function importedAccuracies(
  theirs: [string, unknown][],
  ours: Map<string, unknown>,
  targets: Map<string, string>,
): Write[] {
  return theirs.flatMap(([key, value]): Write[] => {
    if (!key.startsWith(ACCURACY)) return [];
    const id = key.slice(ACCURACY.length);
    const table_id = targets.get(id) ?? id;
    return ours.has(ACCURACY + table_id) ? [] : [['progress', ACCURACY + table_id, { ...Object(value), table_id }]];
  });
}

export function browserAccuracy(database: Database, store: TableStore, engine: Engine): AccuracyApi {
  async function workOut(id: string, signal?: AbortSignal): Promise<GameAccuracy> {
    const own = await engine.call('own_moves', await store.read(id));
    const { digest, pending } = await engine.call('plan_accuracy', own);
    const known = (await database.get('reviews', digest))?.review.decisions ?? [];
    const decisions = known.filter(({ index }) => pending.includes(index));
    // One at a time, as a search can't be interrupted and a hint may be waiting.
    for (const index of pending.filter((each) => !known.some(({ index }) => index === each))) {
      signal?.throwIfAborted();
      decisions.push(...(await engine.call('judge_decisions', own.record, [index])));
    }
    return engine.call('summarise_accuracy', own, decisions);
  }

  return {
    async history(game) {
      const [entries, tables] = await Promise.all([database.entries('progress', ACCURACY), store.list()]);
      const all = (entries.map(([, value]) => value) as GameAccuracy[]).filter((each) => each.game === game);
      const games = all.sort((one, other) => other.finished_at - one.finished_at).slice(0, MAX_LISTED);
      const since = games[MAX_LISTED - 1]?.finished_at ?? 0;
      const [reviewed, kept] = [new Set(all.map(({ table_id }) => table_id)), new Set(tables.map(({ id }) => id))];
      const unreviewed = tables
        .filter((table) => table.game === game && table.status === 'over' && table.my_seats.length === 1)
        .filter(({ id, updated_at }) => !reviewed.has(id) && updated_at > since);
      return {
        games,
        deleted: games.map(({ table_id }) => table_id).filter((id) => !kept.has(id)),
        unreviewed: unreviewed.slice(0, MAX_LISTED).map(({ id }) => id),
      };
    },

    async review(id, signal) {
      const stored = await database.get('progress', ACCURACY + id);
      if (stored) return stored as GameAccuracy;
      const summary = await workOut(id, signal);
      await database.write([['progress', ACCURACY + id, summary]]);
      return summary;
    },
  };
}
