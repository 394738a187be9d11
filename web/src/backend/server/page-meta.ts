/** What the server wrote into the head of this page. */

function meta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=hanpan-${name}]`)?.content ?? '';
}

/** `game` is empty unless the address was a table's, and `engine` unless this is the static site. */
export const pageMeta = { version: meta('version'), game: meta('game'), engine: meta('engine') };
