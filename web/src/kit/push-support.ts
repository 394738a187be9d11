/** Whether this browser, at this address, can be sent a notification while the page is closed. */
import { inKakaoTalk } from './device';
import { canNotify } from './notifications';

export type Obstacle = 'kakao' | 'http' | 'in_app' | 'home_screen' | 'old_ios' | 'unsupported' | 'denied';

/** Android's WebView marks itself. On an iPhone an app's browser has the app's name, or lacks Safari's. */
const IN_APP = /; wv\)|NAVER\(inapp|DaumApps|Instagram|FBA[NV]|\bLine\/|(iPhone|iPad)(?!.*Safari\/)/;

/** What stands in the way. A browser that has push is believed, whatever it calls itself. */
export function pushObstacle(): Obstacle | null {
  if (!isSecureContext) return 'http';
  if (canNotify && 'PushManager' in window) return Notification.permission === 'denied' ? 'denied' : null;
  if (inKakaoTalk) return 'kakao';
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (isApple && matchMedia('(display-mode: standalone)').matches) return 'old_ios';
  if (IN_APP.test(navigator.userAgent)) return 'in_app';
  return isApple ? 'home_screen' : 'unsupported';
}

/** Cloudflare's quick tunnels have a new address each time, and a subscription belongs to one address. */
export function isQuickTunnel(): boolean {
  return location.hostname.endsWith('.trycloudflare.com');
}
