/** Progress of a kind of which only the newest values are kept. */
import { backend } from '../backend/backend';

export interface Dated {
  /** When it was saved, in milliseconds since 1970. */
  savedAt: number;
}

/** Deletes all but the `most` newest values of a kind. */
export async function keepNewest(kind: string, most: number): Promise<void> {
  const newestFirst = Object.entries(await backend.progress.load<Dated>(kind)).sort(
    ([, one], [, other]) => other.savedAt - one.savedAt,
  );
  for (const [id] of newestFirst.slice(most)) await backend.progress.save(kind, id, undefined);
}
