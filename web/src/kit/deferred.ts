/** Components that a board's first frame does without. Their code is fetched unasked, but never ahead of the board's. */
import type { Component } from 'svelte';
import Deferred from './Deferred.svelte';

type Load<Props extends object> = () => Promise<{ default: Component<Props> }>;

const loaders: (() => Promise<unknown>)[] = [];
let release: (() => void) | undefined;
const released = new Promise<void>((resolve) => (release = resolve));

/** Stands for the component that `load` gives. Until that has come, it draws the `Placeholder`, or nothing. */
export function deferred<Props extends object>(load: Load<Props>, Placeholder?: Component): Component<Props> {
  let loaded: Component<Props> | undefined;
  const loadOnce = async () => (loaded ??= (await load()).default);
  loaders.push(loadOnce);
  if (!release) void Promise.allSettled([loadOnce()]);
  return (internals, props) => Deferred(internals, { load: loadOnce, loaded, props, Placeholder });
}

/** For one that is there from the start, but that nobody waits for. If it fails to come, the page does without it. */
export function deferredExtra<Props extends object>(load: Load<Props>): Component<Props> {
  const nothing: Component<Props> = () => ({});
  return deferred(() => released.then(load).catch(() => ({ default: nothing })));
}

/** Fetches them all, and from now on each as it is declared. A failure is reported where the component is shown. */
export async function loadDeferred(): Promise<void> {
  release?.();
  release = undefined;
  await Promise.allSettled(loaders.map((load) => load()));
}
