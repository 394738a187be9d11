/** The ways from a kept game to its record. */
import { saveFile } from '$kit/device';
import { linkTo, sourceOf } from '../../practice/links';
import type { KeeperState } from './keeper-state.svelte';

export function recordLink(screen: 'review' | 'record', { kept }: KeeperState): string {
  return linkTo(screen, sourceOf(kept.record));
}

export function downloadRecord({ game, kept, entered }: KeeperState): void {
  saveFile(new Blob([kept.record], { type: 'application/octet-stream' }), `${game}-${entered.date}.hanpan`);
}
