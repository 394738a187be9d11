/** A worker that runs our Python package. */
import { expose } from 'comlink';
import { startPython, type Python } from './python';

let python: Python;
let call: (name: string, args: string) => string;

const worker = {
  async start(engineUrl: string, onprogress: (loaded: number, total: number) => void): Promise<void> {
    python = await startPython(new URL(engineUrl), onprogress);
    call = python.importModule('hanpan.browser.calls').call;
  },
  loadDecoder: () => python.loadDecoder(),
  loadRater: () => python.loadRater(),
  call: (name: string, args: string) => call(name, args),
};

export type EngineWorker = typeof worker;

expose(worker);
