/** What differs between browsers, and what they withhold on plain http. */

export const inKakaoTalk = /KAKAOTALK/i.test(navigator.userAgent);

/** KakaoTalk's own way to hand a link to the phone's browser. */
export function outsideKakaoTalk(url: string): string {
  return `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
}

/** Copies a field's text. Unlike the clipboard API, this command also works on plain http, as at a LAN address. */
export function copyFrom(field: HTMLInputElement): boolean {
  field.select();
  return document.execCommand('copy');
}

export function isLookedAt(): boolean {
  return !document.hidden && document.hasFocus();
}

/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  // The browser lets go of the lock whenever the page is hidden, and WebKit grants one only just after a tap.
  const occasions = ['visibilitychange', 'click'];
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;
  let isWanted = true;

  async function request(): Promise<void> {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    isAsking = false;
    if (!isWanted) await lock?.release();
  }

  void request();
  for (const type of occasions) document.addEventListener(type, request, true);
  return () => {
    isWanted = false;
    for (const type of occasions) document.removeEventListener(type, request, true);
    void lock?.release();
  };
}

const DOWNLOAD_PATIENCE_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari asks first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}
