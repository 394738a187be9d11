/** The upgrade of the database to version 2, which lists the games that had finished before, as unrated. */
import type { IDBPTransaction } from 'idb';
import type { GameResult, TableSummary } from '../types';

type StoredEntry = [rev: number, kind: string, actor: string | null, at: number, data: Record<string, unknown>];

export async function addEarlierResults(upgrade: IDBPTransaction<unknown, string[], 'versionchange'>): Promise<void> {
  const summaries = upgrade.objectStore('summaries');
  for (const summary of (await summaries.getAll()) as TableSummary[]) {
    await summaries.put({ ...summary, rated: false }, summary.id);
    const result = earlierResult(summary, await upgrade.objectStore('tables').get(summary.id));
    if (result) await upgrade.objectStore('results').put(result, result.id);
  }
}

/** A log that makes no sense gets no result. It is reported as damaged when it is opened, and the others open. */
function earlierResult({ id, game, seats, my_seats, places, resigned }: TableSummary, saved: string) {
  if (!places) return undefined;
  try {
    const log: StoredEntry[] = JSON.parse(saved)[0];
    const [created, started] = ['created', 'started'].map((wanted) => log.find(([, kind]) => kind === wanted)?.[4]);
    const options = { ...(created?.options as Record<string, unknown>) };
    // These two have a value for each seat, which follows its player through a random order.
    for (const name of created?.setup ? [] : ['lettuces', 'tinkerers']) {
      const values = options[name];
      if (Array.isArray(values)) options[name] = (started?.order as number[]).map((seat) => values[seat]);
    }
    const result: GameResult = {
      id,
      game,
      options,
      finished_at: log.findLast(([, kind]) => kind === 'move' || kind === 'stopped')?.[3] ?? 0,
      rated: false,
      has_table: true,
      seats: seats.map((seat, number) => ({
        ...seat,
        bot: seat.person ? null : seat.bot,
        is_mine: my_seats.includes(number),
        place: places[number] ?? Math.max(seats.length, 2),
        quit: resigned.includes(number) ? 'resigned' : places[number] === null ? 'left' : null,
        before: null,
        after: null,
      })),
    };
    return result;
  } catch {
    return undefined;
  }
}
