import { toast } from '$kit/notices.svelte';
import { router } from '$kit/router.svelte';
import { backend } from '../../backend/backend';
import type { PersonalLink, PersonApi } from '../../backend/person';
import { loadKnownGames } from '../../common/first-games.svelte';
import { guest } from '../../common/guest.svelte';

/** Goes home, or to `path`, as whoever this device has just become, and says `text` there. */
export async function goOnAsNewGuest(text: () => string, path = './'): Promise<void> {
  await guest.refresh();
  // This waits for the guest's progress to arrive.
  await backend.progress.load('puzzles');
  await loadKnownGames();
  router.go(path);
  toast(text());
}

/** The guest's link and devices. */
export class MyDetails {
  /** Undefined for a stranger. */
  details = $state.raw<Awaited<ReturnType<PersonApi['details']>>>();
  /** The link, once it has been asked for. It is not on the screen before, where anyone could scan it. */
  shownLink = $state.raw<PersonalLink>();

  static async open(person: PersonApi): Promise<MyDetails> {
    const mine = new MyDetails(person);
    await mine.refresh();
    return mine;
  }

  private constructor(readonly person: PersonApi) {}

  async refresh(): Promise<void> {
    await guest.refresh();
    const madeAt = this.details?.link?.created_at;
    this.details = guest.name === null ? undefined : await this.person.details();
    if (this.details?.link?.created_at !== madeAt) this.shownLink = undefined;
  }

  async showLink(renews: boolean): Promise<void> {
    if (guest.name === null) await guest.ensureExists();
    this.shownLink = await this.person.link(renews).finally(() => this.refresh());
  }

  async signOut(which: 'others' | { id: string }): Promise<void> {
    await this.person.signOut(which);
    await this.refresh();
  }
}
