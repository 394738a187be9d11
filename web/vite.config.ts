import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { defineConfig, type Plugin } from 'vitest/config';
import { OLDEST_BROWSERS } from './browsers.js';
import { chunkOf, isForBoard } from './chunks.js';

/** Every browser that runs the page reads WOFF2, so the older copies would only fatten the wheel. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: (css, id) =>
    id.includes('@fontsource') ? css.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '') : undefined,
};

/** The Hanpan server writes the page's `<base>`, but with hot reload it doesn't serve the page. */
const baseAtRoot: Plugin = {
  name: 'base-at-root',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/" />'),
};

/** Has Chrome compile a table's scripts in the background as they arrive, and not function by function as it draws. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        if (isForBoard(chunk)) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
};

/** Writes NAME.br beside each script and style sheet. That is a fifth smaller than what the server can gzip as it goes. */
const brotliCopies: Plugin = {
  name: 'brotli-copies',
  async writeBundle({ dir = '' }, bundle) {
    const paths = Object.keys(bundle).flatMap((name) => (/^assets\/.*\.(js|css)$/.test(name) ? [join(dir, name)] : []));
    const compress = promisify(brotliCompress);
    await Promise.all(paths.map(async (path) => writeFile(`${path}.br`, await compress(await readFile(path)))));
  },
};

export default defineConfig({
  base: './',
  plugins: [woff2Only, baseAtRoot, svelte(), compileEagerly, brotliCopies],
  resolve: {
    // Tests run in Node, but need Svelte's code for browsers.
    conditions: process.env.VITEST ? ['browser'] : undefined,
    alias: {
      $kit: fileURLToPath(new URL('src/kit', import.meta.url)),
      $locales: fileURLToPath(new URL('../src/hanpan/locales', import.meta.url)),
    },
  },
  server: {
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.HANPAN_PORT ?? 8000}`, ws: true } },
    fs: { allow: ['.', '../src/hanpan/locales'] },
  },
  test: { include: ['tests/*.test.{ts,js}'], environment: 'happy-dom', setupFiles: 'tests/setup.ts' },
  worker: { format: 'es' },
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../src/hanpan/server/page',
    emptyOutDir: true,
    // The server reads it, to name in a page's head the chunks that the page will ask for.
    manifest: 'chunks.json',
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      input: { index: 'index.html', 'service-worker': 'src/service-worker/main.ts' },
      output: {
        // A service worker's address is its identity, and its folder is its scope.
        entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js'),
        manualChunks: chunkOf,
        onlyExplicitManualChunks: true,
      },
    },
  },
});
