/**
 * The fragment of a link to a game. People keep such links, so every form that a release has written is still read.
 *
 * - `g=DATA.CHECK`: DATA is the `Spot` as a line of JSON and then a record, in base64url. The check covers all of it,
 *   and comes last because a chat app leaves a final `-` or `_` out of a link.
 * - `at=3&t=ID`: a table. Its id comes last, so that a link that is cut short names no table.
 * - `r=DATA&at=3&seat=0`: the first release's, with the bare record and no check.
 *
 * Each may be followed by what a chat app has taken for a part of it, such as a full stop or `?utm_source=…`.
 */
export type Source = { table: string } | { record: Uint8Array<ArrayBuffer> };

/** A line of play that has the first `shared` moves of the line before it, and goes on with its own `moves`. */
export type Variation = [shared: number, moves: string[]];

/** A moment of a game. Only a link with a record can hold variations. */
export interface Spot {
  /** A step of the game. */
  at?: number;
  /** The seat to play. */
  seat?: number;
  /** In a review: `at` is the slip that "Learn from your mistakes" asks about, after so many were put right. */
  drill?: number;
  /** The lines besides the record's own. */
  variations?: Variation[];
  /** The line that `at` is on: 0 for the record's own, and then each variation. */
  line?: number;
}

export interface Fragment extends Spot {
  source: Source;
}

const LINE_FEED = 10;

export function writeFragment(source: Source, spot: Spot): string {
  if ('table' in source) {
    const numbers = Object.entries(spot).filter(([, value]) => typeof value === 'number');
    return String(new URLSearchParams([...numbers, ['t', source.table]]));
  }
  const data = packed([...new TextEncoder().encode(`${JSON.stringify(spot)}\n`), ...source.record]);
  return `g=${data}.${checkOf(data)}`;
}

/** Undefined if the fragment is damaged. A review's address may hold a text as someone pasted it: it `mayEndInLine`. */
export function readFragment(fragment: string, mayEndInLine = false): Fragment | undefined {
  if (fragment.startsWith('g=')) return readChecked(fragment);
  const query = new URLSearchParams(fragment);
  const [table, data] = ['t', 'r'].map((name) => /^[\w-]+/.exec(query.get(name) ?? '')?.[0]);
  const [at, seat, drill] = ['at', 'seat', 'drill'].map((name) => /^\d+/.exec(query.get(name) ?? '')?.[0]);
  const spot = {
    ...(at && { at: Number(at) }),
    ...(seat && { seat: Number(seat) }),
    ...(drill && { drill: Number(drill) }),
  };
  const endsInKey = /&(a|at=?|s|se|sea|seat=?)?$/.test(fragment);
  if (endsInKey) return undefined;
  if (table) return { ...spot, source: { table } };
  const record = data ? unpacked(data) : undefined;
  const looksWhole = at || mayEndInLine || record?.at(-1) === LINE_FEED;
  return record && looksWhole ? { ...spot, source: { record } } : undefined;
}

function readChecked(fragment: string): Fragment | undefined {
  const [, data = '', check] = /^g=([\w-]+)\.([\da-f]{8})/.exec(fragment) ?? [];
  const bytes = check === checkOf(data) ? unpacked(data) : undefined;
  if (!bytes) return undefined;
  const end = bytes.indexOf(LINE_FEED);
  try {
    return {
      ...(JSON.parse(new TextDecoder().decode(bytes.slice(0, end))) as Spot),
      source: { record: bytes.slice(end + 1) },
    };
  } catch {
    return undefined;
  }
}

/** The 32-bit FNV-1a hash of a text, in hexadecimal. The browser's own hashes are withheld from a page on plain HTTP. */
export function checkOf(text: string): string {
  const hash = [...text].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function packed(bytes: Iterable<number>): string {
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined if the text ends in the middle of a byte. */
function unpacked(text: string): Uint8Array<ArrayBuffer> | undefined {
  if (text.length % 4 === 1) return undefined;
  const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  return packed(bytes) === text ? bytes : undefined;
}
