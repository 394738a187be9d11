/** Starts our Python in a module worker, from the files that `hanpan site` writes. See hanpan/site/engine.py. */

/** A Python module, as Pyodide's proxy: its functions can be called, and strings and numbers cross as they are. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only the caller knows what a module holds
export type PythonModule = any;

export interface Python {
  importModule(name: string): PythonModule;
  /** Fetches chardet and the codecs, which Python needs to decode a file. After a failure, the next call tries again. */
  loadDecoder(): Promise<void>;
  /** Likewise openskill, which it needs to rate a game. */
  loadRater(): Promise<void>;
}

interface Pyodide {
  pyimport(name: string): PythonModule;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  };
}

type Bytes = Uint8Array<ArrayBuffer>;

const TAR_BLOCK = 512;

/** Rejects if a file can't be fetched, or the browser can't run them. `onprogress` counts bytes. */
export async function startPython(
  engineUrl: URL,
  onprogress: (loaded: number, total: number) => void,
): Promise<Python> {
  const at = (name: string) => new URL(name, engineUrl).href;
  let [loaded, total] = [0, 0];
  function count(bytes: number): void {
    loaded += bytes;
    if (total) onprogress(Math.min(loaded, total), total);
  }
  async function readIndex(): Promise<{ bytes: number; lock: unknown }> {
    const index = await (await get(at('engine.json'))).json();
    total = index.bytes;
    count(0);
    return index;
  }

  const zstd = importScript(at('zstd.js'));
  const unpacked = (name: string, count?: (bytes: number) => void) =>
    download(at(name), async (bytes) => (await zstd).decompress(bytes), count);

  const [{ lock }, wasm, stdlib, packages, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    readIndex(),
    unpacked('pyodide.bin', count).then((bytes) => WebAssembly.compile(bytes)),
    unpacked('stdlib.bin', count),
    unpacked('packages.bin', count),
    importScript(at('pyodide.js')),
    importScript(at('pyodide.asm.js')),
    zstd,
  ]);
  const pyodide = await handOver<Pyodide>(wasm, stdlib, at(''), () =>
    loadPyodide({ indexURL: at(''), lockFileContents: lock, createPyodideModule }),
  );
  install(packages, '/packages', pyodide);

  return {
    importModule: (name) => pyodide.pyimport(name),
    loadDecoder: untilDone(async () => {
      install(await unpacked('decoder.bin'), '/decoder', pyodide);
      pyodide.pyimport('encodings').__path__.append('/decoder/encodings');
    }),
    loadRater: untilDone(async () => install(await unpacked('rater.bin'), '/rater', pyodide)),
  };
}

/** A function that does the work once, or again after it has failed. */
function untilDone(work: () => Promise<void>): () => Promise<void> {
  let done: Promise<void> | undefined;
  return () =>
    (done ??= work().catch((error: unknown) => {
      done = undefined;
      throw error;
    }));
}

function importScript(url: string) {
  // eslint-disable-next-line no-restricted-syntax -- a file of the engine, which is no module of the page
  return import(/* @vite-ignore */ url);
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} was answered with status ${response.status}.`);
  return response;
}

/** What `unpack` makes of a file. Only a file that it accepts is kept for the next visit. */
async function download(
  url: string,
  unpack: (bytes: Bytes) => Promise<Bytes>,
  count?: (bytes: number) => void,
): Promise<Bytes> {
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, next) {
      count?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const cache = await offlineCache(url);
  const cached = await cache?.match(url, { ignoreVary: true });
  const response = cached ?? (await get(url));
  const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  // Some hosts answer for a missing file with their home page. If there is no room, the site says that it isn't saved.
  const content = await unpack(bytes);
  if (!cached) await cache?.put(url, new Response(bytes)).catch(() => undefined);
  return content;
}

/**
 * The cache of service-worker/offline.ts, if this browser has caches. A first visit's download goes into it, as the
 * service worker is installed only afterwards, and the browser's own cache may not keep such large files for it.
 */
async function offlineCache(engineFileUrl: string): Promise<Cache | undefined> {
  return globalThis.caches?.open(`hanpan ${new URL('../../', engineFileUrl)}`).catch(() => undefined);
}

/**
 * Runs Pyodide's loader on files that are here already. It has no option for that: it fetches them by name, and waits
 * for ever if its WebAssembly can't be instantiated. So the two functions that it calls are replaced meanwhile.
 */
async function handOver<T>(wasm: WebAssembly.Module, stdlib: Bytes, base: string, load: () => Promise<T>): Promise<T> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const bodies = new Map<unknown, Bytes | null>([
    [`${base}pyodide.asm.wasm`, null],
    [`${base}python_stdlib.zip`, stdlib],
  ]);
  try {
    return await new Promise<T>((resolve, reject) => {
      globalThis.fetch = async (url, options) =>
        bodies.has(String(url)) ? new Response(bodies.get(String(url))) : fetch(url, options);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return { module: wasm, instance: await instance };
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Unpacks a ustar archive into a new folder on Python's path. Python's own tarfile would slow every start. */
function install(archive: Bytes, folder: string, { FS, pyimport }: Pyodide): void {
  const decoder = new TextDecoder();
  const text = (start: number, length: number) =>
    decoder.decode(archive.subarray(start, start + length)).replace(/\0.*/s, '');
  for (let header = 0; archive[header];) {
    const path = [folder, text(header + 345, 155), text(header, 100)].filter(Boolean).join('/');
    const start = header + TAR_BLOCK;
    const size = parseInt(text(header + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, archive.subarray(start, start + size), { canOwn: true });
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  pyimport('sys').path.append(folder);
}
