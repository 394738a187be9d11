/** Local storage, which private windows and in-app browsers may withhold. The page then just forgets. */

export function loadStored<T extends object>(key: string, defaults: T): T {
  try {
    return { ...defaults, ...(JSON.parse(localStorage.getItem(`hanpan.${key}`) ?? '{}') as Partial<T>) };
  } catch {
    return defaults;
  }
}

/** Returns whether it is stored. */
export function store(key: string, value: object): boolean {
  try {
    localStorage.setItem(`hanpan.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(`hanpan.${key}`);
  } catch {
    // Nothing was stored.
  }
}

const MAX_RECENT_IDS = 30;

/** Stores a value under an id, beside those of the last few other ids. `undefined` deletes it. */
export function storeRecent(key: string, id: string, value: unknown): void {
  const others = Object.entries(loadStored(key, {})).filter(([other]) => other !== id);
  store(key, { ...Object.fromEntries(others.slice(-MAX_RECENT_IDS)), [id]: value });
}

export function loadRecent<T = number>(key: string, id: string): T | undefined {
  return loadStored<Record<string, T>>(key, {})[id];
}
