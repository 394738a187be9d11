/** This device's notifications: the permission, and a subscription that the browser and the server agree on. */
import { canNotify, mayNotify } from '$kit/notifications';
import { pushObstacle, type Obstacle } from '$kit/push-support';
import { registerServiceWorker } from '$kit/service-worker';
import { changeSettings, settings } from '$kit/settings.svelte';
import { loadStored } from '$kit/storage';
import { backend } from '../backend/backend';
import { Refused, TooSlow, Unreachable } from '../backend/errors';
import { guest } from './guest.svelte';

/** Why a browser that has push gets none: it gave no subscription, or the server doesn't or can't send to it. */
type Fault = 'no_subscription' | 'unknown_service' | 'not_stored' | 'undelivered';

function faultOf(failure: unknown): Fault {
  if (failure instanceof Refused && failure.refusal.error === 'unknown_push_service') return 'unknown_service';
  const isServers = [Refused, TooSlow, Unreachable].some((kind) => failure instanceof kind);
  return isServers ? 'not_stored' : 'no_subscription';
}

class Push {
  /** Rises whenever the subscription may have changed. */
  version = $state(0);
  #obstacle = $state(pushObstacle());
  #fault = $state<Fault | null>(null);

  /** Why a closed page would not be told, if it wouldn't even with notifications on. */
  get problem(): Obstacle | Fault | null {
    return this.#obstacle ?? (settings.notify ? this.#fault : null);
  }

  /** The permission may have been taken back in the browser's own settings. */
  get isOn(): boolean {
    return settings.notify && this.#obstacle !== 'denied' && mayNotify();
  }

  /** Call it straight from a tap: only then may a page ask. Resolves to whether the player has allowed it. */
  async turnOn(): Promise<boolean> {
    changeSettings({ notify: canNotify && (await Notification.requestPermission()) === 'granted' });
    await this.renew();
    return settings.notify;
  }

  async turnOff(): Promise<void> {
    changeSettings({ notify: false });
    await this.#inTurn(async () => {
      const worker = await navigator.serviceWorker.getRegistration();
      // Either is enough: the server drops a subscription that its service says is gone.
      const ending = worker?.pushManager?.getSubscription().then((subscription) => subscription?.unsubscribe());
      await Promise.allSettled([ending, backend.push?.unsubscribe()]);
    });
  }

  /** Brings the server up to date with the browser's subscription, its language and its guest. It never fails. */
  async renew(): Promise<void> {
    this.#obstacle = pushObstacle();
    // Another tab may have turned them on or off.
    const { notify } = loadStored('settings', { notify: settings.notify });
    if (notify !== settings.notify) changeSettings({ notify });
    if (this.#obstacle || !this.isOn || guest.name === null) return;
    await this.#inTurn(async () => {
      this.#fault = await this.#subscribe().catch(faultOf);
    });
  }

  /** One tab at a time, so that none ends a subscription that another is about to store. */
  async #inTurn(work: () => Promise<void>): Promise<void> {
    await navigator.locks.request('hanpan.push', work);
    this.version++;
  }

  async #subscribe(): Promise<Fault | null> {
    if (!backend.push || !settings.notify) return null;
    const [stored] = await Promise.all([backend.push.state(), registerServiceWorker()]);
    const { pushManager } = await navigator.serviceWorker.ready;
    const own = await pushManager.getSubscription();
    const isKnown = own?.endpoint === stored.endpoint;
    if (isKnown && stored.language === settings.language) return stored.is_failing ? 'undelivered' : null;
    // One that the server doesn't have may be gone at its service, or be for another database's key.
    if (!isKnown) await own?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: stored.key });
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    await backend.push.subscribe({ endpoint: subscription.endpoint, p256dh, auth, language: settings.language });
    return null;
  }
}

export const push = new Push();
