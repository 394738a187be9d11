/** Local storage, which private windows and in-app browsers may withhold. The page then just forgets. */

export function recall<T extends object>(key: string, defaults: T): T {
  try {
    return { ...defaults, ...(JSON.parse(localStorage.getItem(`hanpan.${key}`) ?? '{}') as Partial<T>) };
  } catch {
    return defaults;
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`hanpan.${key}`, JSON.stringify(value));
  } catch {
    // Nothing stored here is needed to play.
  }
}
