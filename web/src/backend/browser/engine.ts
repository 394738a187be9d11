/** Our Python package in a Web Worker, which is started when it is first needed, and again if it has failed. */
import { proxy, wrap, type Remote } from 'comlink';
import { Refused, Unreachable } from '../errors';
import type { LocalState } from '../local';
import type { Refusal } from '../types';
import type { Calls } from './calls';
import type { EngineWorker } from './engine.worker';

export interface Engine {
  /** Fails with `Unreachable` if the engine can't be fetched. */
  start(): Promise<unknown>;
  /** Calls are answered one at a time, in the order in which they were made. */
  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>>;
}

/** A search can't be interrupted, so hints, analyses and reviews have an engine of their own, and delay no move. */
export interface Engines {
  play: Engine;
  search: Engine;
}

export function resultOf<Result>(answer: string): Result {
  const { result, refusal }: { result: Result; refusal?: Refusal } = JSON.parse(answer);
  if (refusal) throw new Refused(refusal);
  return result;
}

type LoadingState = Pick<LocalState, 'engine' | 'fetched'>;

export class WorkerEngine implements Engine {
  #worker: Worker | undefined;
  #started: Promise<Remote<EngineWorker>> | undefined;
  /** How to fail each call that is under way, which a worker that has died would never answer. */
  readonly #waiting = new Set<(failure: unknown) => void>();

  /** With `after`, it starts once that engine has, and so finds its files fetched. */
  constructor(
    private readonly url: URL,
    private readonly options: { after?: Engine; onloading?: (state: LoadingState) => void },
  ) {}

  start(): Promise<Remote<EngineWorker>> {
    return (this.#started ??= this.#start());
  }

  async call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    const remote = await this.start();
    if (args.some((each) => typeof each === 'object' && each && 'base64' in each)) {
      await this.#unlessStopped(remote.loadDecoder()).catch(() => Promise.reject(new Unreachable()));
    }
    if (name === 'rate') await this.#unlessStopped(remote.loadRater()).catch(() => Promise.reject(new Unreachable()));
    try {
      return resultOf(await this.#unlessStopped(remote.call(name, JSON.stringify(args))));
    } catch (failure) {
      // After anything but a Python exception, such as a lack of memory, Pyodide can't go on.
      if (!(failure instanceof Refused) && (failure as Error).name !== 'PythonError') this.#stop(failure);
      throw failure;
    }
  }

  async #start(): Promise<Remote<EngineWorker>> {
    const { after, onloading } = this.options;
    try {
      onloading?.({ engine: 'loading', fetched: 0 });
      await after?.start();
      const worker = (this.#worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }));
      worker.onerror = (event) => {
        event.preventDefault();
        this.#stop(new Unreachable());
      };
      const remote = wrap<EngineWorker>(worker);
      let isLoading = true;
      const onprogress = (loaded: number, total: number) => {
        if (isLoading) onloading?.({ engine: 'loading', fetched: loaded / total });
      };
      await this.#unlessStopped(remote.start(this.url.href, proxy(onprogress))).finally(() => (isLoading = false));
      onloading?.({ engine: 'ready', fetched: 1 });
      return remote;
    } catch (cause) {
      this.#stop(cause);
      onloading?.({ engine: 'failed', fetched: 0 });
      throw new Unreachable(undefined, { cause });
    }
  }

  #unlessStopped<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void work.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  #stop(failure: unknown): void {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    for (const reject of this.#waiting) reject(failure);
    this.#waiting.clear();
  }
}
