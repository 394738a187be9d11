/** The parts of a server's `Backend` that follow who this device is: the guest, their devices and their progress. */
import { settings } from '$kit/settings.svelte';
import { urlOf } from '$kit/url';
import type { Client } from 'openapi-fetch';
import type { Backend } from '../backend';
import type { PersonApi } from '../person';
import type { paths } from '../schema';
import type { Me } from '../types';
import { forget, unsent } from './device-progress';
import { takeEmbedded } from './embedded';
import { dataOf } from './http';
import { isAchieved, ProgressSync } from './progress-sync';

export function serverPerson(
  { GET, POST }: Client<paths>,
  becomeGuest: () => Promise<unknown>,
): Pick<Backend, 'guest' | 'person' | 'progress'> {
  const progress = new ProgressSync((body) => dataOf(POST('/api/ui/me/progress', { body })), becomeGuest);
  /** The device that this tab shows. The server refuses to act on it once another tab has switched to another. */
  let device = '';

  async function shown(answer: Promise<Me>): Promise<Me> {
    const me = await answer;
    device = me.device ?? '';
    progress.follow(me);
    return me;
  }

  const ask = () => dataOf(GET('/api/ui/me'));
  const me = () => shown(ask());

  // A page may stay open for weeks, and coming back to it is a visit too.
  function visit(): void {
    if (device && !document.hidden) void ask().then((now) => progress.follow(now), Boolean);
  }
  document.addEventListener('visibilitychange', visit);
  addEventListener('online', visit);

  const person: PersonApi = {
    async details() {
      await progress.sync();
      return { ...(await dataOf(GET('/api/ui/me/details'))), unsent: unsent().filter(isAchieved).length };
    },
    link: (renews) => dataOf(POST('/api/ui/me/link', { body: { device, renews } })),
    async lookAt(key) {
      await progress.sync();
      const offer = await dataOf(POST('/api/ui/me/link/look', { body: { key } }));
      if (offer.is_mine || !unsent().some(isAchieved)) return offer;
      return {
        ...offer,
        here: { name: '', unfinished: 0, finished: 0, has_more: false, ...offer.here, has_progress: true },
      };
    },
    async signIn(key, brings) {
      // What is nobody's would go to the next guest, so it is given one of its own first.
      if (!brings && !device && unsent().some(isAchieved)) await becomeGuest();
      await progress.sync();
      const body = { key, brings: brings ? device : null };
      const { left_behind } = await dataOf(POST('/api/ui/me/link/open', { body }));
      return left_behind;
    },
    switchTo: (to) => progress.sync().then(() => POST('/api/ui/me/switch', { body: { to } })),
    async signOut(which) {
      if (which === 'this') await progress.sync();
      const body = which === 'others' ? { others: true } : { device: which === 'this' ? device : which.id };
      await POST('/api/ui/me/sign-out', { body });
      if (which === 'this') forget(device);
    },
    downloadUrl: () => urlOf(`api/ui/me/download?language=${settings.language}`).href,
    delete: () => POST('/api/ui/me/delete', { body: { device } }).then(() => forget(device)),
  };

  return {
    guest: {
      async get() {
        const embedded = takeEmbedded('me');
        // Nothing waits for the call, but only that renews the cookie.
        return embedded ? shown(Promise.resolve(embedded)).finally(visit) : me();
      },
      create: (name) => dataOf(POST('/api/guests', { body: { name } })).then(me),
      rename: (name) => shown(dataOf(POST('/api/ui/me', { body: { name } }))),
      enterPassword: (password) => POST('/api/ui/password', { body: { password } }),
    },
    person,
    progress,
  };
}
