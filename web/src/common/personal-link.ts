/** A personal link is `me#key=KEY`. No server, proxy or chat app's preview is sent a fragment. */

/** `table` is where to go on to. `seatKey` is that of a private link, which moves only the seats at that table. */
export interface OpenedLink {
  key: string;
  table?: string;
  seatKey?: string;
}

/** What an address's fragment holds. What follows a key's 48 characters is not ours. */
export function linkIn(hash: string): OpenedLink | undefined {
  const [, key, table, seatKey] = /^#key=(\w{1,48})(?:&table=(\w+)(?:&seat=(\w{48}))?)?/.exec(hash) ?? [];
  return key ? { key, table, seatKey } : undefined;
}

export function fragmentOf({ key, table, seatKey }: OpenedLink): string {
  return `#key=${key}${table ? `&table=${table}` : ''}${seatKey ? `&seat=${seatKey}` : ''}`;
}

/** The key in pasted text: a link among other words, wrapped, quoted, escaped or in full width; or a bare key. */
export function keyIn(text: string): string | undefined {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}>]/gu, '');
  return (/me\/?(?:\?[^#]{0,200})?(?:#|%23)key(?:=|%3d)(\w{1,48})/.exec(plain) ?? /^([\da-f]{48})$/.exec(plain))?.[1];
}
