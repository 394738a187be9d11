/** Says what happens: each event to a screen reader, talk and table news as toasts, and what was missed. */
import { t } from '$kit/i18n.svelte';
import { announce, toast } from '$kit/notices.svelte';
import { sound } from '$kit/sound';
import { loadRecent, storeRecent } from '$kit/storage';
import type { Entry } from '../backend/types';
import { creditedTexts, isChat } from './log';
import type { PersonalNotices } from './personal-notices.svelte';
import { codeText } from './seats';
import type { TableSession } from './session.svelte';

const MAX_TOLD = 3;
const MAX_SPOKEN = 24;
/** The table's events that have a banner or a screen of their own. */
const SHOWN_ELSEWHERE = /^(asked_|started$|agreed$|rematch$|ended$|cut_off$|resignation$)/;
/** Shown even beside the log: why a vote's banner has gone, and who has the host's buttons now. */
const ALWAYS_SHOWN = /^(declined|withdrew|lapsed|expired|player_back|voter_left|played_on|host_changed)$/;
const SEAT_MOVES = /^(moved_device|recovered|taken_back|signed_out)$/;

export class Announcer {
  /** The log after this `rev` happened while the player was away. */
  missedAfter = $state<number | null>(null);
  /** The last `rev` that was told, of the game's events and of the table's, which don't wait for the board. */
  #told: { game: number; table: number };
  /** The last catch-up. A return brings news of its own within a second, which must not replace it. */
  #summary = '';

  constructor(
    private readonly session: TableSession,
    private readonly notices: PersonalNotices,
    private readonly logInSight: () => boolean,
  ) {
    const { id, rev } = session.table;
    // A database that was restored from a backup is behind what this device has seen.
    const seen = Math.min(loadRecent('seen', id) ?? rev, rev);
    this.#told = { game: seen, table: seen };
  }

  /** For a page that was closed, hidden or cut off: sums up what it hasn't told. */
  catchUp(): void {
    if (document.hidden) return;
    const after = this.#told.game;
    const news = this.#untold('table').filter((entry) => !this.#isShownElsewhere(entry));
    const missed = [...news, ...this.#untold('game')].sort((one, other) => one.rev - other.rev);
    if (missed.length === 0 || this.session.isOver) return;
    this.missedAfter = after;
    const more = missed.length - MAX_TOLD;
    // Where some of it has yet to be loaded, the number isn't known.
    const heading =
      more > 0 && this.session.live.earlier <= after ? t('page.missed.more', { count: more }) : t('page.missed');
    this.#summary = [heading, ...this.#texts(missed).slice(-MAX_TOLD)].join('\n');
    toast(this.#summary);
  }

  tell(): void {
    if (document.hidden) return;
    this.#texts(this.#untold('game')).slice(-MAX_SPOKEN).forEach(announce);
    const news = this.#untold('table');
    if (news.some(isChat)) sound('chat');
    const shown = news.filter(
      (entry) => ALWAYS_SHOWN.test(entry.type) || !(this.logInSight() || this.#isShownElsewhere(entry)),
    );
    this.#texts(news.filter((entry) => !shown.includes(entry))).forEach(announce);
    // In one toast, as a second would replace the first.
    if (shown.length) toast(this.#texts(shown).join('\n'), this.#summary);
  }

  /** Shows the seat's code the first time that this device has it. A seat that changes device may get a new one. */
  tellSeatCode(): void {
    const { id, seat_code, my_seats } = this.session.table;
    const isMyMove = (entry: Entry) => SEAT_MOVES.test(entry.type) && my_seats.includes(Number(entry.seat));
    const since = this.session.live.log.findLast(isMyMove)?.rev ?? 0;
    if (!seat_code || document.hidden || loadRecent('code-shown', id) === since) return;
    storeRecent('code-shown', id, since);
    // The player is about to look at the board, and the counts say little at a game's start.
    toast(t('page.code.notice', { code: codeText(seat_code).replace(' ', '\u00a0') }), undefined, '[data-counts]');
  }

  #isShownElsewhere(entry: Entry): boolean {
    return SHOWN_ELSEWHERE.test(entry.type) || this.notices.seatsConcerned(entry).length > 0;
  }

  #texts(entries: Entry[]): string[] {
    return creditedTexts(entries, this.session.table.game, this.session.seats);
  }

  /** The entries that haven't been told yet, which now count as told. */
  #untold(source: Entry['source']): Entry[] {
    const { live, game, shown, table } = this.session;
    // The board's `rev` stays that of the last move, also when it is up to date.
    const waitsForBoard = source === 'game' && shown.seq !== table.seq;
    const [from, to] = [this.#told[source], waitsForBoard ? shown.rev : table.rev];
    this.#told[source] = Math.max(from, to);
    storeRecent('seen', table.id, this.#told.game);
    const entries = live.log.filter((entry) => entry.source === source && from < entry.rev && entry.rev <= to);
    return entries.filter((entry) => source === 'table' || !(entry.undone || game.isMinor(entry)));
  }
}
