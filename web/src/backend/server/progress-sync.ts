/** The `ProgressApi` of a served page: this device's copy, which is kept the same as the server's in the background. */
import type { ProgressApi } from '../backend';
import type { components } from '../schema';
import type { Me } from '../types';
import { belongTo, deviceProgress, forget, sendAllAgain, state, takeIn, unsent, type Change } from './device-progress';

type Schemas = components['schemas'];
export type Exchange = (call: Schemas['ProgressCall']) => Promise<Schemas['ProgressAnswer']>;

/** Well within the server's limits on one request. The page's own characters take 3 bytes at most. */
const MAX_CHANGES = 400;
const MAX_CHARACTERS = 70_000;
/** How long a screen waits for what other devices have changed, and the least time between two rounds of sending. */
const PATIENCE_MS = 3000;
const INTERVAL_MS = 1000;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
const keyOf = ({ kind, id, at }: Change): string => `${kind}/${id}/${at}`;

/** Two kinds only note a choice, or that a game has been played once, which is nothing to become a guest for. */
export const isAchieved = ({ kind, value }: Pick<Change, 'kind' | 'value'>): boolean =>
  !['known_games', 'plays_rated'].includes(kind) && value !== null;

export class ProgressSync implements ProgressApi {
  #fetching: Promise<unknown> = Promise.resolve();
  #lastRound: Promise<unknown> = Promise.resolve();
  #rested: Promise<unknown> = Promise.resolve();
  #nextRound: Promise<void> | undefined;
  #becomingGuest: Promise<unknown> | undefined;
  /** The changes that the server has no room for. They are tried again at the next visit. */
  readonly #refused = new Set<string>();

  /** `becomeGuest` is called when a stranger first achieves something, since a cookie outlasts a page's storage. */
  constructor(
    private readonly exchange: Exchange,
    private readonly becomeGuest: () => Promise<unknown>,
  ) {}

  /** Is told of each answer to who this device is. */
  follow({ device, progress_version, signed_out }: Me): void {
    signed_out?.forEach(forget);
    belongTo(device ?? '');
    const { version } = state();
    if (progress_version < version) sendAllAgain();
    if (progress_version !== version) this.#fetching = Promise.race([this.sync(), pause(PATIENCE_MS)]);
    else if (this.#nextBatch().length) void this.sync();
  }

  async load<Value>(kind: string): Promise<Record<string, Value>> {
    // A table's first screen needs this kind, and must not wait.
    if (kind !== 'known_games') await this.#fetching;
    return deviceProgress.load(kind);
  }

  async save(kind: string, id: string, value: unknown): Promise<boolean> {
    const isStored = await deviceProgress.save(kind, id, value);
    if (!state().device && isAchieved({ kind, value: value ?? null }))
      this.#becomingGuest ??= this.becomeGuest().catch(() => (this.#becomingGuest = undefined));
    const sending = Promise.resolve(this.#becomingGuest).then(() => this.#syncSoon());
    return isStored || sending.then(() => !unsent().some((each) => each.kind === kind && each.id === id));
  }

  /** Sends and fetches all that has changed. What fails waits for the next change or visit. */
  sync(): Promise<unknown> {
    return (this.#lastRound = this.#lastRound.then(() => this.#round()).catch(() => undefined));
  }

  #syncSoon(): Promise<void> {
    return (this.#nextRound ??= this.#rested.then(async () => {
      this.#nextRound = undefined;
      if (!this.#nextBatch().length) return;
      this.#rested = pause(INTERVAL_MS);
      await this.sync();
    }));
  }

  async #round(): Promise<void> {
    for (let isLast = false; !isLast;) {
      const [{ device, version }, changes] = [state(), this.#nextBatch()];
      if (!device) return;
      isLast = changes.length === this.#sendable().length;
      const answer = await this.exchange({ device, version, changes });
      if (state().device !== device) return;
      const refused = new Set(answer.refused.map((key) => key.join('/')));
      const isRefused = ({ kind, id }: Change) => refused.has(`${kind}/${id}`);
      for (const change of changes.filter(isRefused)) this.#refused.add(keyOf(change));
      const accepted = changes.filter((change) => !isRefused(change));
      takeIn(answer.changes, accepted, answer.version);
    }
  }

  #sendable(): Change[] {
    const fits = (change: Change) => JSON.stringify(change).length <= MAX_CHARACTERS;
    return state().device ? unsent().filter((change) => !this.#refused.has(keyOf(change)) && fits(change)) : [];
  }

  #nextBatch(): Change[] {
    let characters = 0;
    const first = this.#sendable().slice(0, MAX_CHANGES);
    return first.filter((change) => (characters += JSON.stringify(change).length) <= MAX_CHARACTERS);
  }
}
