/** Guests, devices and times, in words. */
import { has, t } from '$kit/i18n.svelte';
import { settings } from '$kit/settings.svelte';
import type { Belongings, ListedDevice } from '../../backend/person';

/** Empty for a guest who has nothing. */
export function belongingsText({ unfinished, finished, has_progress, has_more }: Belongings): string {
  const parts = [
    unfinished && t('me.has.unfinished', { count: unfinished }),
    finished && t('me.has.finished', { count: finished }),
    has_progress && t('me.has.progress'),
    has_more && !finished && t('me.has.more'),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function deviceName({ browser, system }: ListedDevice): string {
  const named = browser && has(`me.browser.${browser}`) ? t(`me.browser.${browser}`) : browser;
  return [system, named].filter(Boolean).join(' · ') || t('me.device.unknown');
}

export function dateText(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(settings.language, { dateStyle: 'medium' });
}

export function timeText(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(settings.language, { dateStyle: 'medium', timeStyle: 'short' });
}
