/** The page's address as reactive state, and what the browser's Back does. */
import { addressOf, currentPath } from './address';

/**
 * The state of an entry in the browser's history. `depth` counts our screens before it.
 *
 * A sheet adds a second entry for its screen, so that Back has something to leave. Removing an entry is asynchronous,
 * and would race with the next link, so it stays when the sheet closes: the next sheet or screen takes it over, and
 * Back passes through it. If the screen has changed its address since, only this entry has the new one, so the next
 * screen comes after it.
 */
interface HistoryEntry {
  depth: number;
  isForSheet?: boolean;
  /** In a sheet's entry: the address of the entry before it, and the name of the sheet that is open, if it has one. */
  addressBefore?: string;
  sheetName?: string;
}

/** Safari limits how often the address may change. */
const REPLACE_INTERVAL_MS = 350;

function currentEntry(): HistoryEntry {
  return history.state ?? { depth: 0 };
}

class Router {
  /** A new object after each navigation, even to the same path. */
  current = $state.raw({ path: currentPath() });
  /** The entry that the browser was last at, with its address. */
  #last = { ...currentEntry(), address: location.href };
  /** How to close each open sheet, the topmost last. */
  #sheets: (() => void)[] = [];
  /** The path that `replaceSoon` has yet to write. */
  #waiting: string | undefined;
  #replacedAt = -Infinity;

  go(path: string): void {
    this.push(path);
    this.current = { path: currentPath() };
    scrollTo(0, 0);
  }

  /** Adds an address to the history, and leaves the screen as it is. */
  push(path: string): void {
    this.#writeWaiting();
    this.#nameSheet(undefined);
    const { depth, addressBefore } = currentEntry();
    this.#write(addressBefore === location.href ? 'replaceState' : 'pushState', { depth: depth + 1 }, path);
  }

  /** Changes the address, and leaves the screen as it is. */
  replace(path: string): void {
    [this.#waiting, this.#replacedAt] = [undefined, performance.now()];
    this.#write('replaceState', currentEntry(), path);
  }

  /** For an effect: as `replace`, for an address that changes often. It is written at the latest as the screen is left. */
  replaceSoon(path: string): () => void {
    this.#waiting = path;
    const timer = setTimeout(() => this.#writeWaiting(), this.#replacedAt + REPLACE_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  }

  /** Goes to our screen before this one, or else home. */
  back(): void {
    if (currentEntry().depth > 0) history.back();
    else this.go('./');
  }

  /** Has Back call `close`, and stay on this screen, until the returned function is called. */
  closeOnBack(close: () => void, sheetName?: string): () => void {
    this.#sheets.push(close);
    this.#addSheetEntry();
    if (sheetName) this.#nameSheet(sheetName);
    return () => {
      this.#sheets = this.#sheets.filter((each) => each !== close);
      if (sheetName) this.#nameSheet(undefined);
    };
  }

  /** The name of the sheet that is open, or that was when the page was reloaded. */
  get sheetName(): string | undefined {
    return currentEntry().sheetName;
  }

  /** Follows the browser's Back or Forward. */
  onpopstate = (): void => {
    const [left, close, waiting] = [this.#last, this.#sheets.pop(), this.#waiting];
    this.#waiting = undefined;
    this.#last = { ...currentEntry(), address: location.href };
    close?.();
    const isSameScreen = history.state?.depth === left.depth && left.isForSheet !== currentEntry().isForSheet;
    if (!isSameScreen) {
      this.current = { path: currentPath() };
      return;
    }
    this.replace(waiting ?? left.address);
    if (this.#sheets.length) this.#addSheetEntry();
    else if (left.isForSheet && !close) history.back();
  };

  #writeWaiting(): void {
    if (this.#waiting !== undefined) this.replace(this.#waiting);
  }

  #addSheetEntry(): void {
    const { depth, isForSheet } = currentEntry();
    if (isForSheet) return;
    this.#write('replaceState', { depth }, location.href);
    this.#write('pushState', { depth, isForSheet: true, addressBefore: location.href }, location.href);
  }

  #nameSheet(sheetName: string | undefined): void {
    if (sheetName !== this.sheetName) this.#write('replaceState', { ...currentEntry(), sheetName }, location.href);
  }

  #write(method: 'pushState' | 'replaceState', entry: HistoryEntry, path: string): void {
    history[method](entry, '', addressOf(path));
    this.#last = { ...entry, address: location.href };
  }

  /** Follows a plain click on one of our own links without loading the page again. */
  intercept(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const special = event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || special || link.target || link.hasAttribute('download') || !link.href.startsWith(addressOf('')))
      return;
    event.preventDefault();
    this.go(link.href);
  }
}

export const router = new Router();
