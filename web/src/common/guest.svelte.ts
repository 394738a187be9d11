/** The person using this device, as the backend knows them. */
import { t } from '$kit/i18n.svelte';
import { loadStored, store } from '$kit/storage';
import { backend } from '../backend/backend';
import type { Me } from '../backend/types';

class Guest {
  /** Null until they have become a guest. */
  name = $state<string | null>(null);
  /** Set while a name is being asked for. The app shows its sheet, and calls this with whether one was given. */
  onNameAnswered = $state<((named: boolean) => void) | null>(null);
  /** The name that we made up so that a first game could start in one tap. */
  #placeholderName = loadStored('guest', { standIn: '' }).standIn;
  #lastChange: Promise<unknown> = Promise.resolve();

  async refresh(): Promise<void> {
    this.#become(await backend.guest.get());
  }

  /** The name that the player gave, or nothing. */
  get chosenName(): string {
    return [null, this.#placeholderName, t('page.name.stand_in')].includes(this.name) ? '' : (this.name ?? '');
  }

  setName(name: string): Promise<void> {
    return this.#inTurn(async () => {
      // Another tab may have become a guest meanwhile, and a second cookie would cost it its seats.
      if (this.name === null) await this.refresh();
      if (name === this.name) return;
      this.#become(await (this.name === null ? backend.guest.create(name) : backend.guest.rename(name)));
    });
  }

  /** Becomes a guest without asking anything. */
  ensureExists(): Promise<void> {
    return this.#inTurn(async () => {
      await this.refresh();
      if (this.name !== null) return;
      this.#placeholderName = t('page.name.stand_in');
      store('guest', { standIn: this.#placeholderName });
      this.#become(await backend.guest.create(this.#placeholderName));
    });
  }

  /** Two changes at once could each make a guest. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    return (this.#lastChange = this.#lastChange.then(change, change));
  }

  /** Resolves to whether a name was given. */
  askName(): Promise<boolean> {
    return new Promise((resolve) => {
      this.onNameAnswered = (named) => {
        this.onNameAnswered = null;
        resolve(named);
      };
    });
  }

  #become(me: Me): void {
    this.name = me.name;
  }
}

export const guest = new Guest();
