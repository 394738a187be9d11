import { backend } from '../../backend/backend';
import { Unreachable } from '../../backend/errors';
import type { TableSummary } from '../../backend/types';
import { guest } from '../../common/guest.svelte';
import { loadRealGames, type RealGame } from '../../common/real-games';
import { listedGames, listedTable, type ListedGame } from './listed-games';
import { MyGroups } from './my-groups.svelte';

const REFRESH_MS = 20_000;

/** My tables, and the games that I kept at a real table. */
export class MyTables {
  #fetched = $state.raw<TableSummary[]>([]);
  #real = $state.raw<RealGame[]>([]);
  readonly groups = new MyGroups();
  readonly #all = $derived(guest.name === null ? [] : this.#fetched);
  /** The tables that wait for me, the most urgent first, as the backend lists them. */
  readonly due = $derived(this.#all.filter(({ due }) => due).map(listedTable));
  readonly open = $derived(this.#listed(false));
  readonly finished = $derived(this.#listed(true));
  readonly waitForMe = $derived(this.#all.some(({ my_turn, due }) => my_turn || due));

  #listed(areOver: boolean): ListedGame[] {
    return listedGames(
      this.#all.filter(({ status, due }) => !due && (status === 'over') === areOver),
      this.#real.filter(({ winners }) => (winners !== null) === areOver),
    );
  }

  async refresh(): Promise<void> {
    this.#real = await loadRealGames();
    if (guest.name === null) return;
    try {
      [this.#fetched] = await Promise.all([backend.myTables(), this.groups.refresh()]);
    } catch (failure) {
      // The list stays as it was until the next try.
      if (!(failure instanceof Unreachable)) throw failure;
    }
  }

  /** Keeps the list fresh, until the returned function is called. */
  watch(): () => void {
    const refresh = (): void => void this.refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }
}
