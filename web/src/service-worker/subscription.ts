/** Renews a subscription that the browser has ended or changed while the page was closed. */
import { worker } from './scope';

const ROUTE = new URL('api/ui/push', worker.registration.scope);

export function renewChangedSubscription(): void {
  worker.addEventListener('pushsubscriptionchange', (event) => (event as ExtendableEvent).waitUntil(renew()));
}

async function renew(): Promise<void> {
  const answer = await fetch(ROUTE);
  // The device has been signed out.
  if (!answer.ok) return;
  const stored: { key: string; language: string | null } = await answer.json();
  const options = { userVisibleOnly: true, applicationServerKey: stored.key };
  const { endpoint, keys } = (await worker.registration.pushManager.subscribe(options)).toJSON();
  const language = stored.language ?? (navigator.language.startsWith('ko') ? 'ko' : 'en');
  await fetch(ROUTE, { method: 'POST', body: JSON.stringify({ endpoint, ...keys, language }) });
}
