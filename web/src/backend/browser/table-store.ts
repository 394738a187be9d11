/** The tables that this browser keeps, and word of their changes between its tabs. */
import type { TableSummary } from '../types';
import type { StoredTable, WrittenTable } from './calls';
import type { Database, Expected, Write } from './database';
import { refused } from './refusals';

export class TableStore {
  /** Called with the id of a table that another tab has changed. */
  onchange: ((id: string) => void) | undefined;
  readonly #otherTabs: BroadcastChannel;

  constructor(
    private readonly database: Database,
    name: string,
  ) {
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<string>) => this.onchange?.(data);
  }

  async read(id: string): Promise<StoredTable> {
    const saved = await this.database.get('tables', id);
    if (saved === undefined) throw refused('no_such_game');
    return { id, saved };
  }

  /** Resolves to false, having stored nothing, if another tab has changed the `expected` table since it was read. */
  async write(tables: WrittenTable[], expected: Expected): Promise<boolean> {
    const writes = tables.flatMap(({ id, saved, summary, result }): Write[] => [
      ['tables', id, saved],
      ['summaries', id, summary],
      ['results', id, result ?? undefined],
    ]);
    const isWritten = await this.database.write(writes, expected);
    if (isWritten) this.#otherTabs.postMessage(expected[0]);
    return isWritten;
  }

  /** Those where it is the player's turn, then the others that are going on, then the finished ones; the latest first. */
  async list(): Promise<TableSummary[]> {
    const rank = ({ my_turn, status }: TableSummary) => (my_turn ? 0 : status === 'over' ? 2 : 1);
    const summaries = (await this.database.entries('summaries')).map(([, summary]) => summary);
    return summaries.sort((one, other) => rank(one) - rank(other) || other.updated_at - one.updated_at);
  }
}
