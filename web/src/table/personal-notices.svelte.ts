/** What was done in a player's name without them: time-outs, and moves taken back. Each stays until it is dismissed. */
import { t } from '$kit/i18n.svelte';
import { loadRecent, storeRecent } from '$kit/storage';
import type { Entry, Table } from '../backend/types';
import type { Game, Seat } from '../games/contract';
import { entryText, isUndo, takesBack } from './log';

/** What the notices read of their table's session. */
interface Session {
  live: { log: Entry[] };
  game: Pick<Game, 'isMinor'>;
  table: Table;
  seats: Seat[];
}

const MAX_QUOTED = 2;

const isTimeOut = ({ source, type }: Entry): boolean => source === 'table' && /^timed_out(_draft)?$/.test(type);

export class PersonalNotices {
  /** The `rev` up to which they have been dismissed. It is stored, so that a reload neither drops nor repeats one. */
  #dismissed = $state(0);

  constructor(private readonly session: Session) {
    const { id, rev } = session.table;
    // A database that was restored from a backup is behind what this device has seen.
    this.#dismissed = Math.min(loadRecent('dismissed', id) ?? 0, rev);
  }

  /** One for each seat and kind of event, about the latest of them. */
  get texts(): string[] {
    const fresh = this.session.live.log
      .filter(({ rev }) => rev > this.#dismissed)
      .flatMap((entry) => this.seatsConcerned(entry).map((seat) => ({ entry, seat })));
    return fresh.flatMap(({ entry, seat }) => {
      const alike = fresh.filter((other) => other.entry.type === entry.type && other.seat === seat);
      return alike.at(-1)?.entry === entry ? this.#text(entry, seat, alike.length) : [];
    });
  }

  dismiss = (): void => {
    const { id, rev } = this.session.table;
    storeRecent('dismissed', id, (this.#dismissed = rev));
  };

  /** The seats on this device that have a notice of this entry. */
  seatsConcerned(entry: Entry): number[] {
    const isMine = (seat: unknown): boolean => Boolean(this.session.seats[Number(seat)]?.isMine);
    if (isTimeOut(entry)) return [Number(entry.seat)].filter(isMine);
    if (!isUndo(entry)) return [];
    // Whoever asked for it, or gave the last word, knows. A vote's closing comes between that word and the undo.
    const lastWord = this.session.live.log.find(({ type, rev }) => type === 'agreed' && rev === entry.rev - 2);
    return isMine(entry.seat) || isMine(lastWord?.seat) ? [] : (entry.seats as number[]).filter(isMine);
  }

  #text(entry: Entry, seat: number, count: number): string {
    const { game, table, seats } = this.session;
    const moves = (isUndo(entry) ? this.#takenBack(entry) : this.#playedAfter(entry, seat))
      .filter((event) => event.seat === seat && !game.isMinor(event))
      .map((event) => entryText(event, table.game, seats));
    const isShared = seats.filter(({ isMine }) => isMine).length > 1;
    const parts = [
      isShared && `${seats[seat]?.name}:`,
      t(`page.notice.${entry.type}`),
      count > 1 && t('page.notice.repeated', { count }),
      moves.length > 0 && `“${moves.slice(0, MAX_QUOTED).join(' ')}${moves.length > MAX_QUOTED ? ' …' : ''}”`,
    ];
    return parts.filter(Boolean).join(' ');
  }

  #takenBack(undo: Entry): Entry[] {
    const { log } = this.session.live;
    const undos = log.filter(isUndo);
    return log.filter((entry) => entry.undone && undos.find((each) => takesBack(each, entry)) === undo);
  }

  /** What was played for the seat from this time-out until its next, also if it has been taken back since. */
  #playedAfter(timeOut: Entry, seat: number): Entry[] {
    const later = this.session.live.log.filter(({ rev }) => rev >= timeOut.rev);
    const next = later.find((entry) => entry.rev > timeOut.rev && isTimeOut(entry) && entry.seat === seat);
    return later.filter(({ timed_out, rev }) => timed_out && rev < (next?.rev ?? Infinity));
  }
}
