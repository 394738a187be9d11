/** Passing messages: announcements for a screen reader, and toasts. */
import { untrack, type Snippet } from 'svelte';

interface Notice {
  id: number;
  text: string;
  /** A selector for what a toast had better hide than anything else. */
  mayCover?: string;
}

const KEPT = 30;
let lastId = 0;
let timer: number | undefined;

class Notices {
  spoken = $state.raw<Notice[]>([]);
  toast = $state.raw<Notice | null>(null);
  /** What every open sheet shows at its top. See AboveSheets. */
  aboveSheets = $state.raw<Snippet>();
}

export const notices = new Notices();

/** Speaks through the live region. The table already speaks every event, and whose turn it is. */
export function announce(text: string): void {
  const notice = { id: ++lastId, text };
  // Deferred, so that an effect that announces doesn't come to depend on the list.
  queueMicrotask(() => (notices.spoken = [...notices.spoken.slice(-KEPT), notice]));
}

export function clearNotices(): void {
  notices.spoken = [];
  notices.toast = null;
}

/** Shows a line for as long as it takes to read, and speaks it. If the toast `under` is still shown, it stays above. */
export function toast(line: string, under?: string, mayCover?: string): void {
  announce(line);
  const text = under && untrack(() => notices.toast)?.text.startsWith(under) ? `${under}\n${line}` : line;
  notices.toast = { id: lastId, text, mayCover };
  clearTimeout(timer);
  timer = window.setTimeout(() => (notices.toast = null), 2500 + 50 * text.length);
}

/** Has the toast look for its place again, as something may have appeared under it. */
export function moveToast(): void {
  queueMicrotask(() => (notices.toast &&= { ...notices.toast }));
}
