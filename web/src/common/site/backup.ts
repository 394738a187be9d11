/** The file that holds all that the static site keeps in this browser. */
import { saveFile } from '$kit/device';
import { t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { router } from '$kit/router.svelte';
import type { LocalApi } from '../../backend/local';
import { attempt } from '../failures';
import { loadKnownGames } from '../first-games.svelte';
import { guest } from '../guest.svelte';
import { site } from './site.svelte';

export function exportEverything(local: LocalApi): void {
  // Swedish dates are ISO 8601, in the device's time zone.
  const today = new Date().toLocaleDateString('sv');
  void attempt(async () => saveFile(await local.exportAll(), `hanpan-${today}.json`));
}

/** Ends on the home page, which lists what came, unless a game is open. */
export async function importEverything(local: LocalApi, file: Blob): Promise<void> {
  if (!(await site.waitForEngine())) return;
  // A file with a damaged game is refused only after the rest of it has been imported.
  const { tables, progress } = await local.importAll(file).finally(showImported);
  if (!site.local?.isAtTable) router.go('./');
  toast(tables || progress ? t('site.imported', { tables, progress }) : t('site.imported.nothing'));
}

async function showImported(): Promise<void> {
  await Promise.all([guest.refresh(), loadKnownGames()]);
  site.imports++;
}
