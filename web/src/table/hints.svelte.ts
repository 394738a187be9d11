/** The hints that a player has asked for at a table. They lapse with the next move. */
import { t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import type { PlayApi } from '../backend/backend';
import { Unreachable } from '../backend/errors';
import type { Hint, Table } from '../backend/types';
import { loadCoachMessages } from '../coach/phrases';
import { failureText } from '../common/failures';

/** What the hints read of their table's session. */
interface Session {
  table: Table;
  canAct: boolean;
  handHidden: boolean;
}

export class Hints {
  #latest = $state.raw<{ seq: number; hints: Hint[] }>();
  #request = $state.raw<AbortController>();

  constructor(
    private readonly api: PlayApi,
    private readonly session: Session,
    closed: AbortSignal,
  ) {
    closed.addEventListener('abort', () => this.abort());
  }

  /** Whether any seat played from this device may have them. */
  get areAllowed(): boolean {
    const { seat, my_seats, seats } = this.session.table;
    return seat !== null && my_seats.some((mine) => seats[mine]?.hints);
  }

  /** Why there is no hint to be had now, if there isn't. */
  get whyNot(): string | undefined {
    const { canAct, handHidden, table } = this.session;
    if (table.is_over) return t('error.game_over');
    const seat = table.seat === null ? undefined : table.seats[table.seat];
    if (!seat) return t('error.no_seat');
    if (seat.bot) return t(seat.resigned ? 'error.has_resigned' : 'error.bot_has_seat');
    if (table.settings.rated) return t('error.rated_no_hints');
    if (!seat.hints) return t(table.is_host ? 'page.hint.off.host' : 'error.hints_off');
    if (this.#request) return t('page.hint.coming');
    if (canAct) return undefined;
    return t(handHidden && table.turn === table.seat ? 'page.hint.covered' : 'page.hint.wait');
  }

  get canAsk(): boolean {
    return this.whyNot === undefined;
  }

  /** Empty unless the player can act on them: they name cards, so they are hidden whenever the hand is. */
  get current(): Hint[] {
    const { canAct, table } = this.session;
    return canAct && this.#latest?.seq === table.seq ? this.#latest.hints : [];
  }

  /** Resolves to whether there is something to show. If not, the player has been told why. */
  async ask(): Promise<boolean> {
    const { seq, game } = this.session.table;
    if (this.whyNot) {
      toast(this.whyNot);
      return false;
    }
    if (this.current.length) return true;
    const { signal } = (this.#request = new AbortController());
    try {
      // The words come first, so that no hint is logged that can't be shown.
      await loadCoachMessages(game).catch(() => Promise.reject(new Unreachable()));
      this.#latest = { seq, hints: await this.api.hints(seq, signal) };
    } catch (failure) {
      if (!signal.aborted) toast(failureText(failure));
    }
    this.#request = undefined;
    return this.current.length > 0;
  }

  /** Gives up a hint that has not come, so that the table doesn't log it as taken. */
  abort(): void {
    this.#request?.abort();
  }
}
