/** A date, as a profile writes it. */
import { settings } from '$kit/settings.svelte';

/** With its year, unless that is this one. */
export function dateText(seconds: number): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(settings.language, { year, month: 'short', day: 'numeric' });
}
