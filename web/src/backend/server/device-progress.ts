/**
 * A served page's copy of its guest's progress, in local storage. `ProgressSync` keeps it the same as the server's.
 *
 * Everything is read again before it is changed, since another tab may have added to it.
 */
import { loadStored, removeStored, store } from '$kit/storage';
import type { ProgressApi } from '../backend';
import type { components } from '../schema';

export type Change = components['schemas']['ProgressChange'];

/** A null `value` has been deleted. `at` is when, in seconds since 1970. The server has those that are `sent`. */
interface Mark {
  value: unknown;
  at: number;
  sent?: true;
}

/** `device` is empty while it is no guest's. It has all of the server's changes up to `version`. */
interface State {
  device: string;
  version: number;
  kinds: string[];
}

/** Earlier releases kept each of these under its bare name, with bare values. */
const EARLIER_KINDS = 'attempts daily_puzzles known_games own-decks puzzles real-games setups slips tutorials';
const STATE = 'progress';

/** What the browser would not store lasts here, as long as the tab. */
const unstored = new Map<string, object>();

function read<Value extends object>(key: string, defaults: Value): Value {
  return (unstored.get(key) as Value | undefined) ?? loadStored(key, defaults);
}

function write(key: string, value: object): boolean {
  unstored.delete(key);
  if (!Object.keys(value).length) removeStored(key);
  else if (!store(key, value)) unstored.set(key, value);
  return !unstored.has(key);
}

export function state(): State {
  return read(STATE, { device: '', version: 0, kinds: [] });
}

function marksOf(kind: string, device = state().device): Record<string, Mark> {
  return read(`${STATE}.${device}.${kind}`, {});
}

function keep(kind: string, marks: Record<string, Mark>, device = state().device): boolean {
  const { kinds } = state();
  if (!kinds.includes(kind)) write(STATE, { ...state(), kinds: [...kinds, kind] });
  return write(`${STATE}.${device}.${kind}`, marks);
}

/** Takes over what an earlier release stored. It is dated before any other change, so it overwrites none. */
function adoptEarlier(kind: string): void {
  if (!EARLIER_KINDS.split(' ').includes(kind)) return;
  const stored = loadStored<Record<string, unknown>>(kind, {});
  // The first release stored the solved puzzles as one list.
  const isList = kind === 'puzzles' && Array.isArray(stored.solved);
  const values = isList ? (stored.solved as string[]).map((id) => [id, true]) : Object.entries(stored);
  const marks = Object.fromEntries(values.map(([id, value]) => [id, { value, at: 0 }]));
  if (values.length && keep(kind, { ...marks, ...marksOf(kind) })) removeStored(kind);
}

export const deviceProgress: ProgressApi = {
  async load<Value>(kind: string) {
    adoptEarlier(kind);
    const kept = Object.entries(marksOf(kind)).filter(([, { value }]) => value !== null);
    return Object.fromEntries(kept.map(([id, { value }]) => [id, structuredClone(value) as Value]));
  },
  async save(kind, id, value) {
    adoptEarlier(kind);
    const [marks, text] = [marksOf(kind), JSON.stringify(value ?? null)];
    const old = marks[id];
    if (JSON.stringify(old?.value ?? null) === text) return keep(kind, marks);
    // It is later than what it replaces, even if that came from a device whose clock is ahead.
    const at = Math.max(Date.now() / 1000, (old?.at ?? 0) + 0.001);
    return keep(kind, { ...marks, [id]: { value: JSON.parse(text), at } });
  },
};

/** The changes that the server doesn't have yet. */
export function unsent(): Change[] {
  EARLIER_KINDS.split(' ').forEach(adoptEarlier);
  return state().kinds.flatMap((kind) =>
    Object.entries(marksOf(kind)).flatMap(([id, { value, at, sent }]) => (sent ? [] : [{ kind, id, value, at }])),
  );
}

/** Takes in the server's changes. A value that has changed here since `accepted` was sent stays, to be sent next. */
export function takeIn(changes: Change[], accepted: Change[], version: number): void {
  const sentAt = new Map(accepted.map(({ kind, id, at }) => [`${kind}/${id}`, at]));
  let isWhole = true;
  for (const kind of new Set(changes.map((change) => change.kind))) {
    const marks = new Map(Object.entries(marksOf(kind)));
    for (const { id, value, at } of changes.filter((change) => change.kind === kind)) {
      const ours = marks.get(id);
      if (!ours || ours.sent || ours.at === sentAt.get(`${kind}/${id}`)) marks.set(id, { value, at, sent: true });
    }
    const deleted = [...marks].filter(([, { value, sent }]) => value === null && sent);
    for (const [id] of deleted) marks.delete(id);
    isWhole = keep(kind, Object.fromEntries(marks)) && isWhole;
  }
  write(STATE, { ...state(), version: isWhole ? version : 0 });
}

/**
 * Makes it the copy of another guest's device, or with '', of nobody's.
 *
 * What was nobody's goes to the next guest. What a guest leaves to nobody stays: the cookie or the database may be lost.
 * From one guest to another nothing goes, and what the first has not sent waits for their return.
 */
export function belongTo(next: string): void {
  const { device, kinds } = state();
  if (device === next) return;
  for (const kind of kinds) {
    const marks = Object.entries(marksOf(kind));
    if (device && next) keep(kind, Object.fromEntries(marks.filter(([, { sent }]) => !sent)));
    else if (keep(kind, { ...marksOf(kind, next), ...asUnsent(marks) }, next)) keep(kind, {});
  }
  write(STATE, { ...state(), device: next, version: 0 });
}

/** For a server whose database has been put back to an earlier state. */
export function sendAllAgain(): void {
  for (const kind of state().kinds) keep(kind, asUnsent(Object.entries(marksOf(kind))));
  write(STATE, { ...state(), version: 0 });
}

/** Drops the copy of a device that has been signed out, so that the browser's next guest doesn't get it. */
export function forget(device: string): void {
  for (const kind of state().kinds) keep(kind, {}, device);
  if (state().device === device) write(STATE, { ...state(), version: 0 });
}

function asUnsent(marks: [string, Mark][]): Record<string, Mark> {
  return Object.fromEntries(marks.map(([id, { value, at }]) => [id, { value, at }]));
}
