/** How the static site stands in this browser. app/site.svelte.ts keeps it current, but not on a server's page. */
import { backend } from '../../backend/backend';
import type { LocalState } from '../../backend/local';

class Site {
  local = $state.raw<LocalState>();
  /** Whether the site's files are kept for offline play. */
  offline = $state<'saving' | 'ready' | 'unavailable'>('saving');
  /** Whether a reload would bring a newer version. */
  isOutdated = $state(false);
  /** How many files have been imported, in whole or in part, since the page was loaded. */
  imports = $state(0);
  /** Set where the browser lets a page offer to be installed. */
  install = $state<() => void>();
  /** Set while the player waits for the engine. The app shows its sheet, and calls this with whether it came. */
  onEngineAwaited = $state<(isReady: boolean) => void>();

  /** A browser makes its offer once, as soon as the page has loaded, so this must not wait for anything. */
  listenForInstallation(): void {
    addEventListener('appinstalled', () => (this.install = undefined));
    addEventListener('beforeinstallprompt', (offer) => {
      this.install = () => {
        this.install = undefined;
        void (offer as Event & { prompt(): Promise<unknown> }).prompt();
      };
    });
  }

  /** Resolves to true once a game can start, or to false if the player stops waiting. */
  async waitForEngine(): Promise<boolean> {
    if (!this.local || this.local.engine === 'ready') return true;
    backend.local?.loadEngine();
    const isReady = await new Promise<boolean>((resolve) => (this.onEngineAwaited = resolve));
    this.onEngineAwaited = undefined;
    return isReady;
  }
}

export const site = new Site();
