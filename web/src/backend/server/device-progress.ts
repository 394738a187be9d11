/** The `ProgressApi` of a served page. The server keeps no progress, so it is in this device's local storage. */
import { loadStored, store } from '$kit/storage';
import type { ProgressApi } from '../backend';

function stored<Value>(kind: string): Record<string, Value> {
  const values = loadStored<Record<string, unknown>>(kind, {});
  // The first release stored the solved puzzles as one list.
  if (kind !== 'puzzles' || !Array.isArray(values.solved)) return values as Record<string, Value>;
  return Object.fromEntries(values.solved.map((id) => [id, true]));
}

export const deviceProgress: ProgressApi = {
  load: async (kind) => stored(kind),
  // It is read again first, since another tab may have added to it.
  save: async (kind, id, value) => store(kind, { ...stored(kind), [id]: value }),
};
