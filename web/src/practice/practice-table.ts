/** A practice table: one that the backend's table service runs without storing it, so the page holds it between calls. */
import { toast } from '$kit/notices.svelte';
import { backend, type PlayApi, type TableConnection, type TableListener } from '../backend/backend';
import { Refused } from '../backend/errors';
import type { NewMove, NewOrder, PracticeCommand, PracticeUpdate, Table } from '../backend/types';
import { failureText } from '../common/failures';
import { loadGame } from '../games/registry';
import { LiveTable } from '../table/live-table.svelte';
import { appendEntries } from '../table/log';
import { TableSession } from '../table/session.svelte';
import { isPassing, RETRY_MS } from './retries';

export interface PracticeSetup {
  /** The player's seat. */
  seat: number;
  name: (seat: number) => string;
  autoForced?: boolean;
  /** The other seats' move after `made` of theirs, or the bot that chooses it. Without an answer the game waits. */
  reply?: (made: number) => { move?: string; bot?: string } | undefined;
  /** How many of the record's moves count as such replies. */
  repliesMade?: number;
  /** Called after each command, until the table is closed. */
  onchange?: (api: PracticeApi) => unknown;
  /** The rolls and draws that are to follow the player's move. */
  outcomes?: () => string[] | undefined;
}

export type PracticeSession = TableSession<PracticeApi>;

/** A session at the position where the record ends. Close its `live` table when it leaves the screen. */
export async function openPractice(record: string, setup: PracticeSetup): Promise<PracticeSession> {
  const first = await backend.study.beginPractice(record, setup.seat, setup.autoForced ?? false);
  const game = await loadGame(first.table.game);
  const live = new LiveTable(new PracticeApi(first, setup));
  const session = new TableSession(live, game, await new Promise<Table>((resolve) => (live.onchange = resolve)));
  live.onchange = (table, arrival) => session.receive(table, arrival);
  return session;
}

export class PracticeApi implements PlayApi {
  #latest: PracticeUpdate;
  #log: Table['events'];
  #listener: TableListener | undefined;
  /** Each command needs the table that the one before it left, so they are sent one at a time. */
  #queue: Promise<unknown> = Promise.resolve();
  #isMakingPendingMoves = false;
  #repliesMade: number;

  constructor(
    first: PracticeUpdate,
    private readonly setup: PracticeSetup,
  ) {
    this.#latest = first;
    this.#log = this.#table.events;
    this.#repliesMade = setup.repliesMade ?? 0;
  }

  /** The whole game so far, as a record's lines. */
  get moves(): string[] {
    return this.#latest.moves;
  }

  get repliesMade(): number {
    return this.#repliesMade;
  }

  connect(listener: TableListener): TableConnection {
    this.#listener = listener;
    queueMicrotask(() => {
      this.#listener?.onupdate({ ...this.#table, events: this.#log }, 'first');
      void this.#makePendingMoves();
    });
    return { send: (move) => void this.#play(move), check: () => undefined, close: () => (this.#listener = undefined) };
  }

  get = async () => this.#table;
  /** A practice table has no clock, so a draft only cancels the order. */
  setOrder = async (_seat: number | null, order: NewOrder) =>
    (await this.#send({ kind: 'order', ...order, moves: order.draft ? [] : order.moves })).table;
  /** The only question at a practice table is an undo, which needs nobody's consent. */
  startVote = () => this.#send({ kind: 'undo', seq: this.#table.seq });
  hints = async (seq: number) => (await this.#send({ kind: 'hint', seq })).hints;

  /** Tries the move, and keeps nothing of the answer but a refusal. */
  async whyNot(_seat: number | null, move: string) {
    try {
      await backend.study.advancePractice(this.#latest.saved, { kind: 'move', seq: this.#table.seq, move });
      return { reason: null };
    } catch (failure) {
      if (failure instanceof Refused) return { reason: failure.refusal };
      throw failure;
    }
  }

  get #table(): Table {
    const { table } = this.#latest;
    const seats = table.seats.map((seat, index) => ({ ...seat, name: this.setup.name(index), name_key: null }));
    // The backend knows no names, so the table's own events get them here too.
    const events = table.events.map((event) =>
      'name' in event
        ? { ...event, name: this.setup.name(Number(event.seat ?? this.setup.seat)), name_key: null }
        : event,
    );
    return { ...table, seats, events };
  }

  #send(command: PracticeCommand, isReply = false): Promise<PracticeUpdate> {
    const answer = this.#queue.then(async () => {
      this.#latest = await backend.study.advancePractice(this.#latest.saved, command);
      this.#log = appendEntries(this.#log, this.#table.events);
      if (isReply) this.#repliesMade++;
      if (this.#listener) this.setup.onchange?.(this);
      this.#listener?.onupdate(this.#table, 'next');
      void this.#makePendingMoves();
      return this.#latest;
    });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  async #play(move: NewMove): Promise<void> {
    await this.#send({ kind: 'move', ...move, outcomes: this.setup.outcomes?.() }).catch((failure) =>
      this.#listener?.onrefusal?.({ error: 'practice_move', params: {}, message: failureText(failure) }),
    );
  }

  /** Asks for the other seats' moves, and the player's forced and ordered ones, until the player has a decision. */
  async #makePendingMoves(): Promise<void> {
    if (this.#isMakingPendingMoves) return;
    this.#isMakingPendingMoves = true;
    for (let failures = 0; this.#listener && this.#table.automatic;) {
      const isOwn = this.#table.turn === this.setup.seat;
      const reply = isOwn ? {} : this.setup.reply?.(this.#repliesMade);
      if (!reply) break;
      try {
        await this.#send({ kind: 'pending', ...reply }, !isOwn);
        failures = 0;
      } catch (failure) {
        if (failures++ === 0) toast(failureText(failure));
        if (!isPassing(failure)) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#isMakingPendingMoves = false;
  }
}
