import { isStaticSite } from '$kit/address';
import { has, t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { sound } from '$kit/sound';
import { Refused, TooSlow, Unreachable } from '../backend/errors';
import type { Refusal } from '../backend/types';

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
