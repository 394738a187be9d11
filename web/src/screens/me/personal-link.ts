/** A personal link is `me#key=KEY`. No server, proxy or chat app's preview is sent a fragment. */

/** The key in a link, or in any text with one. What follows its 48 characters is not ours. */
export function keyIn(text: string): string | undefined {
  return /#key=(\w{1,48})/.exec(text)?.[1];
}

export function pathWith(key: string): string {
  return `me#key=${key}`;
}
