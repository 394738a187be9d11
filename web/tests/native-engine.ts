/** An `Engine` on this checkout's own Python, in a child process. tests/site/ holds that the real one plays the same. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { resultOf, type Engine } from '../src/backend/browser/engine';

const ANSWER_CALLS = `
import json, random, sys
from hanpan.browser import calls, tables
tables._rng = random.Random(int(sys.argv[1]))
for line in sys.stdin:
    print(calls.call(*json.loads(line)), flush=True)`;

export function nativeEngine(seed: number): Engine & { close(): void } {
  const python = spawn('../.venv/bin/python', ['-X', 'utf8', '-c', ANSWER_CALLS, String(seed)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    start: async () => undefined,
    async call(name, ...args) {
      python.stdin.write(`${JSON.stringify([name, JSON.stringify(args)])}\n`);
      return resultOf(String((await answers.next()).value));
    },
    close: () => python.stdin.end(),
  };
}
