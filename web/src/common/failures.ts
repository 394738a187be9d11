import { isStaticSite } from '$kit/address';
import { has, loadGameMessages, t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { sound } from '$kit/sound';
import { Refused, TooSlow, Unreachable } from '../backend/errors';
import type { Refusal } from '../backend/types';
import { catalogue } from './catalogue';

export function refusalText({ error, params, message }: Refusal): string {
  if (!has(`error.${error}`)) return message;
  const text = t(`error.${error}`, params);
  return 'line_number' in params ? t('error.on_line', { ...params, message: text }) : text;
}

export function failureText(failure: unknown): string {
  if (failure instanceof Refused) return refusalText(failure.refusal);
  if (failure instanceof TooSlow) return t('page.too_slow');
  if (failure instanceof Unreachable) return t(isStaticSite() ? 'site.unreachable' : 'page.unreachable');
  console.error(failure);
  return t('page.broken');
}

/** Loads what `failureText` needs. Any game's rules may refuse a record, before the page knows which game it is of. */
export async function loadFailureText(failure: unknown): Promise<void> {
  if (failure instanceof Refused && !has(`error.${failure.refusal.error}`))
    await Promise.allSettled(catalogue.games.map(({ id }) => loadGameMessages(id)));
}

/** Resolves to why a call failed, or to nothing if it succeeded. */
export function errorOf(call: Promise<unknown>): Promise<string> {
  return call.then(() => '', failureText);
}

/** Does something that may fail, and tells the player why if it does. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (failure) {
    toast(failureText(failure));
    return false;
  }
}

/** Tells the player why a move isn't made. */
export function refuse(reason: string): false {
  sound('refuse');
  toast(reason);
  return false;
}
