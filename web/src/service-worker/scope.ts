/// <reference lib="webworker" />

/** One version of the static site. `hanpan site` writes it at the top of the worker's script. */
export interface Site {
  version: string;
  /** The HTML is here, not fetched, so that it can't be another version's. */
  index: string;
  /** What offline play needs, with each file's subresource integrity. A path changes whenever its content does. */
  needed: Record<string, string>;
  /** What is kept only once it has been used. */
  optional: string[];
}

export const worker = self as unknown as ServiceWorkerGlobalScope & { HANPAN_SITE?: Site };
