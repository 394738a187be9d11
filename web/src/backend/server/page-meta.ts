/** What the server, or `hanpan site`, wrote into the head of this page. */

function meta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=hanpan-${name}]`)?.content ?? '';
}

/**
 * `game` is empty unless the address was a table's. The folders `engine` and `answers` are the static site's.
 */
export const pageMeta = {
  version: meta('version'),
  game: meta('game'),
  engine: meta('engine'),
  answers: meta('answers'),
};
