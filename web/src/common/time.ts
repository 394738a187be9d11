/** Lengths of time in words, and the pace of a table. */
import { t } from '$kit/i18n.svelte';
import type { Table } from '../backend/types';

export const [MINUTE, HOUR, DAY] = [60, 3600, 24 * 3600];
const URGENT_LIVE = 10;

/** A turn of a day or more makes a game by days, whether or not it was set up as one. */
export function isByDays({ settings }: Pick<Table, 'settings'>): boolean {
  return settings.by_days || (settings.turn_seconds ?? 0) >= DAY;
}

/** With no more than this left, a turn or a vote is shown as urgent. By days, that is when a turn's reminder is sent. */
export function urgentSeconds(table: Pick<Table, 'settings'>): number {
  return isByDays(table) ? Math.min((table.settings.turn_seconds ?? Infinity) / 4, DAY) : URGENT_LIVE;
}

/** A clock's length, in the largest unit that it fills exactly. */
export function clockText(seconds: number | null): string {
  if (seconds === null) return t('page.clock.none');
  if (seconds % DAY === 0) return t('page.days', { count: seconds / DAY });
  if (seconds % HOUR === 0) return t('page.hours', { count: seconds / HOUR });
  return seconds % MINUTE === 0
    ? t('page.minutes', { count: seconds / MINUTE })
    : t('page.seconds', { count: seconds });
}

/** It rounds down, so that nobody is promised time that they don't have. */
export function timeLeftText(seconds: number): string {
  const unit = [HOUR, MINUTE].find((each) => seconds >= each) ?? 1;
  const whole = seconds - (seconds % unit);
  if (whole > DAY && whole % DAY)
    return t('page.days_hours', { days: Math.floor(whole / DAY), hours: (whole % DAY) / HOUR });
  return whole ? clockText(whole) : t('page.seconds', { count: 0 });
}
