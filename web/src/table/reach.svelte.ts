/** Whom notifications reach at the table that is on screen. `Seen.svelte` keeps it current. */
import type { PushReach, Table } from '../backend/types';

class Reach {
  known = $state.raw<PushReach>();

  /** The seat to move, if it is another person's whom no notification will tell. */
  uncalled({ turn, seats, my_seats, automatic }: Table): number | null {
    if (turn === null || automatic || my_seats.includes(turn) || seats[turn]?.bot) return null;
    return this.known?.unreached.includes(turn) ? turn : null;
  }
}

export const reach = new Reach();
