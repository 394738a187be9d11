// `node in_pyodide.mjs ENGINE SCRIPT FUNCTION...` starts the engine with the page's own python.ts, as a worker would.
// It prints JSON: the progress reports, and what each of the Python script's functions returned.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const [engine, script, ...calls] = process.argv.slice(2);
const web = new URL('../../web/', import.meta.url);
const source = await readFile(new URL('src/backend/browser/python.ts', web), 'utf8');
const { code } = await createRequire(web)('esbuild').transform(source, { loader: 'ts' });
const { startPython } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

// Pyodide and Emscripten each look for Node in their own way.
Object.assign(process, { browser: true, type: 'renderer' });
Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope: Object,
  location: pathToFileURL(`${engine}/`),
  fetch: async (url) => new Response(await readFile(new URL(url))),
});

// Node would quote the line that threw, and Pyodide's are a megabyte long.
process.on('uncaughtException', (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

const progress = [];
const python = await startPython(globalThis.location, (...report) => progress.push(report));
const module = python.importModule('types').ModuleType('script');
python.importModule('builtins').exec(await readFile(script, 'utf8'), module.__dict__);
const results = { progress };
for (const call of calls) {
  if (call === 'loadDecoder' || call === 'loadRater') await python[call]();
  else results[call] = JSON.parse(python.importModule('json').dumps(module[call]()));
}
// The message channel of Pyodide's event loop would keep Node running.
process.stdout.write(JSON.stringify(results), () => process.exit(0));
