/** Keyboard shortcuts that also work in Hangul mode, and under any other non-Latin layout. */

export interface Shortcut {
  /** As `keyOf` gives it: "b", "3", "shift+b", "?", "ArrowLeft". */
  key: string;
  /** The key of the message that says what it does. */
  label: string;
  params?: Record<string, unknown>;
}

export interface Command extends Shortcut {
  run: () => unknown;
}

/** The Latin letter typed or, where the layout has none, the one on that physical key. Other keys go by their names. */
export function keyOf(event: KeyboardEvent): string {
  // Some layouts have it on a letter's key.
  if (event.key === '?') return '?';
  const physical = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1];
  const letter = /^[a-z]$/i.test(event.key) ? event.key : physical;
  if (letter && !/^[A-Z][a-z]+[A-Z]/.test(event.key)) return (event.shiftKey ? 'shift+' : '') + letter.toLowerCase();
  return event.code === 'Slash' && event.shiftKey ? '?' : event.key;
}

/** Whether this key belongs to a syllable still being composed. Safari ends the composition first, and leaves 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A handler for `onkeydowncapture`. An Enter that is held down would press each button that the focus moves on to. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

const TAKES_KEYS = 'input, textarea, select, dialog';
/** A slider, a tick or a list has no use for `?`, and keeps the focus after a click. */
const TAKES_TEXT = 'input:not([type=range], [type=radio], [type=checkbox]), textarea, dialog';

/** A handler for `<svelte:window onkeydown>`. It leaves alone typing, the browser's own keys and open dialogs. */
export function onKeys(actions: Record<string, (() => void) | undefined>): (event: KeyboardEvent) => void {
  return (event) => {
    const key = keyOf(event);
    const busy = event.target instanceof Element && event.target.closest(key === '?' ? TAKES_TEXT : TAKES_KEYS);
    if (busy || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
