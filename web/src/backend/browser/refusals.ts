import { Refused } from '../errors';

/** A refusal that comes from the page itself. Its sentence is under `error.CODE`, like the engine's. */
export function refused(error: string, params: Record<string, unknown> = {}): Refused {
  return new Refused({ error, params, message: error });
}

/** Stands for each call that only a server can answer. The site offers none of them. */
export function needsServer(): Promise<never> {
  return Promise.reject(refused('needs_server'));
}
