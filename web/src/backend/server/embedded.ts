/** The answers that the server has put into the page's HTML, to spare the page its first calls. */
import type { Catalogue, Me, Table } from '../types';

interface Embedded {
  catalogue?: Catalogue;
  me?: Me;
  table?: Table;
  /** By `LANGUAGE/NAME`. */
  messages?: Record<string, Record<string, string>>;
}

const element = document.getElementById('hanpan-embedded');
const embedded: Embedded = JSON.parse(element?.textContent ?? '{}');
// It may hold a hand, which a saved copy of the page must not.
element?.remove();
// A private link changes who we are first.
if (location.hash) embedded.me = embedded.table = undefined;

/** Whether the first screen is the board of a game in progress, and nothing but code is needed to draw it. */
export const opensOnBoard = embedded.table?.status === 'playing';

/** Each is given once, as it is true only of the moment at which the page was loaded. */
export function takeEmbedded<Name extends keyof Embedded>(name: Name): Embedded[Name] {
  const answer = embedded[name];
  embedded[name] = undefined;
  return answer;
}
