/**
 * Which file of the build each module goes into. On a phone, round trips and bytes decide how soon a table opens, so
 * a board comes as a few files that hold nothing else. The server preloads them by these names:
 *
 * - `index`: what main.ts imports, and what the board shares with the home page
 * - `table`, the game's id, and `parts`, which those share
 * - `home`, `table-deferred` and `GAME-deferred`: what the files named deferred.ts stand for
 * - the language's id, and `LANGUAGE-GAME`: messages
 */
import type { Rollup } from 'vite';

const BOARD = /src\/games\/([\w-]+)\/index\.ts$/;
const TABLE = /src\/screens\/table\/TableScreen\.svelte$/;
const DEFERRED = /src\/(?:games\/|screens\/)?([\w-]+)\/deferred\.ts$/;
const DEFERRED_BY_THE_SHELL = ['app', 'common'];

function messageChunk(id: string): string | undefined {
  const [, language, name] = /locales\/(\w+)\/([\w-]+)(?:\.page)?\.json$/.exec(id) ?? [];
  if (!language || !name) return undefined;
  return ['library', 'server', 'page'].includes(name) ? language : `${language}-${name}`;
}

function codeChunk(id: string, { getModuleInfo }: Rollup.ManualChunkMeta): string | undefined {
  const closure = new Set([id]);
  for (const module of closure) for (const importer of getModuleInfo(module)?.importers ?? []) closure.add(importer);
  const users = [...closure];
  const distinct = (names: (string | undefined)[]) => [...new Set(names.filter((name) => name !== undefined))];
  const boards = distinct(users.map((user) => (TABLE.test(user) ? 'table' : BOARD.exec(user)?.[1])));
  const loaders = users.flatMap((user) => getModuleInfo(user)?.dynamicImporters ?? []);
  const deferredBy = distinct(loaders.map((loader) => DEFERRED.exec(loader)?.[1]));
  const isForHome = deferredBy.some((name) => DEFERRED_BY_THE_SHELL.includes(name));

  if (users.some((user) => user.endsWith('/index.html')) || (isForHome && boards.length)) return 'index';
  if (isForHome) return 'home';
  // The home page shows the games' covers, and must not fetch their boards for it.
  if (users.some((user) => user.endsWith('/Cover.svelte'))) return undefined;
  if (boards.length) return boards.length > 1 ? 'parts' : boards[0];
  return deferredBy.length === 1 ? `${deferredBy[0]}-deferred` : undefined;
}

export function chunkOf(id: string, meta: Rollup.ManualChunkMeta): string | undefined {
  return messageChunk(id) ?? codeChunk(id, meta);
}

export function isForBoard({ name, moduleIds }: Rollup.OutputChunk): boolean {
  return ['index', 'table', 'parts'].includes(name) || moduleIds.some((id) => BOARD.test(id));
}
