import { beforeEach, expect, test, vi } from 'vitest';
import { useBackend, type Backend } from '../src/backend/backend';
import { Refused, Unreachable } from '../src/backend/errors';
import { deviceProgress } from '../src/backend/server/device-progress';
import type { GameInfo } from '../src/backend/types';
import type { Study } from '../src/games/contract';
import type { Line } from '../src/practice/line.svelte';
import { SetupDraft } from '../src/screens/analysis/setup-draft.svelte';

type Setup = { hands: string[] };

const HATS = ['cap', 'fez', 'hood'];
const info = {
  id: 'cards',
  options: [{ name: 'hats', values: HATS, per_seat: true, repeatable: [] }],
} as unknown as GameInfo;
const study = {
  emptySetup: ({ hands }: Setup) => ({ hands: hands.map(() => '') }),
  withSeats: ({ hands }: Setup, empty: Setup) => ({ hands: [...hands, ...empty.hands.slice(hands.length)] }),
  fitted: ({ hands }: Setup, { seats }: { seats: [] }) => ({ hands: hands.slice(0, seats.length) }),
  faultOf: () => undefined,
} as unknown as Study;

/** Every position of this game has a dealt card in each hand. */
const line = vi.fn(async (record: string) => {
  const seats = [...Array(Number(/Players: (\d)/.exec(record)?.[1]))];
  const options = { hats: HATS.slice(0, seats.length) };
  return { seats, options, steps: [{}], setup: { hands: seats.map(() => 'dealt') } };
});

function open(...moves: string[]): Promise<SetupDraft> {
  const header = 'Players: 2\n\n';
  const players = [{ name: 'Mina' }, { name: 'Player 2', name_key: 'player' }];
  const board = {
    opened: { header },
    record: header + moves.join('\n'),
    steps: [{}, ...moves],
    players,
    seats: players,
  };
  return SetupDraft.open(board as unknown as Line, info, study);
}

function enter(draft: SetupDraft, ...hands: string[]): void {
  draft.entered.setup = { hands };
  draft.keep();
}

async function recordOf(draft: SetupDraft): Promise<string> {
  let record = '';
  await draft.apply(async (given) => void (record = given));
  return record;
}

beforeEach(() => useBackend({ study: { line }, progress: deviceProgress } as unknown as Backend));

test('a new game opens empty, and any other on its position with its names', async () => {
  expect((await open()).entered.setup).toEqual({ hands: ['', ''] });
  const record = await recordOf(await open('pass'));
  expect(record).toContain('Players: "Mina", "Player 2"\nOptions: hats=cap fez\nSetup: {"hands":["dealt","dealt"]}');
});

test('what was entered is there again, and is only offered on another position', async () => {
  enter(await open('pass'), '5r', '?');
  const elsewhere = await open('pass', 'pass');
  elsewhere.keep();
  expect(elsewhere.entered.setup).toEqual({ hands: ['dealt', 'dealt'] });
  expect(elsewhere.other).toMatchObject({ kind: 'earlier', entered: { setup: { hands: ['5r', '?'] } } });

  const again = await open('pass');
  expect(again.entered.setup).toEqual({ hands: ['5r', '?'] });
  await recordOf(again);
  expect((await open('pass')).other).toBeUndefined();
});

test('clearing can be taken back', async () => {
  const draft = await open();
  enter(draft, '5r', '?');
  await draft.clear();
  expect(draft.entered.setup).toEqual({ hands: ['', ''] });
  await draft.swap();
  expect(draft.entered.setup).toEqual({ hands: ['5r', '?'] });
});

test('a seat that is taken away comes back with its cards and its option', async () => {
  const draft = await open();
  enter(draft, '5r', '7g');
  draft.entered.options.hats = ['hood', 'cap'];
  await draft.configure({ players: 1, options: {} });
  expect(await recordOf(draft)).toContain('Options: hats=hood\nSetup: {"hands":["5r"]}');
  void draft.configure({ players: 3, options: {} });
  expect(await recordOf(draft)).toContain('Options: hats=hood cap fez\nSetup: {"hands":["5r","7g",""]}');
});

test('a failure loses nothing, and names no line of a record', async () => {
  const draft = await open();
  enter(draft, '5r', '7g');
  line.mockRejectedValueOnce(new Unreachable());
  await draft.configure({ players: 3, options: {} });
  expect([draft.entered.players, Boolean(draft.fault)]).toEqual([2, true]);

  const refusal = { error: 'too_many_plans', message: '', params: { line_number: 4 } };
  expect(await draft.apply(() => Promise.reject(new Refused(refusal)))).toBe(false);
  expect(draft.fault?.text).toMatch(/^With the unknown ones/);
  expect((await open()).entered.setup).toEqual({ hands: ['5r', '7g'] });
});
