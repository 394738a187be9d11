import { expect, test, vi } from 'vitest';
import { roundEnd } from '../src/games/gearworks/history';
import { BuildDraft } from '../src/games/gearworks/round-end/build-draft.svelte';
import type { GearworksScene, Props } from '../src/games/gearworks/shapes';
import { AUTO_END, Turn } from '../src/games/gearworks/turn/turn.svelte';

/** The board's properties for seat 0, at its turn. */
function board(details: object, changes: object = {}, guide: object = {}) {
  const me = { hand: ['1r', '2y'], parts: ['B', '2', '3'], sparks: 2, out: false };
  const reference = { hand_limit: 8, points: { loose: 2 } };
  const scene = { me: 0, view: { phase: 'play', players: [me] }, guide, reference };
  const settings = { confirm: false, warnings: true, switches: { [AUTO_END]: true } };
  const calls = { play: vi.fn(async () => true), setOrder: vi.fn(), setDraft: vi.fn() };
  return { scene, details, canAct: true, order: null, ...settings, ...calls, ...changes } as unknown as Props;
}

const PLACE = { kind: 'play', card: '1r', cell: 'A1', lines: ['A', '1'], cost: 0 };

async function place(props: Props): Promise<Turn> {
  const turn = new Turn(() => props);
  turn.chooseCard('1r');
  turn.chooseCell('A1');
  await vi.runAllTimersAsync();
  return turn;
}

test('a free placement is made at once, and ends the turn as no decision of the player', async () => {
  const props = board({ 'play 1r A1': PLACE, end: { kind: 'end' } });
  await place(props);
  expect(vi.mocked(props.play).mock.calls).toEqual([
    ['play 1r A1', { next: [{ move: 'end', automatic: true }] }],
    ['end', { automatic: true, next: [] }],
  ]);
});

test('after a click the turn stays open, so that the spark can be spent', async () => {
  const props = board({ 'play 1r A1': { ...PLACE, click_reason: { sum: '3 − 2 = 1' } }, end: { kind: 'end' } });
  await place(props);
  expect(props.play).toHaveBeenCalledOnce();
});

test('a placement that waits to be confirmed is the draft, until it is cancelled', async () => {
  const turn = await place(board({ 'play 1r A1': PLACE }, { confirm: true }));
  expect(turn.draft).toEqual(['play 1r A1', 'end']);
  turn.cancel();
  expect(turn.draft).toEqual([]);
});

test('a placement that costs sparks is asked about, though confirmation is off', async () => {
  const props = board({ 'cover 1r A1': { ...PLACE, kind: 'cover', cost: 2 } });
  const turn = await place(props);
  expect(props.play).not.toHaveBeenCalled();
  expect(turn.offer?.choices).toMatchObject([{ moves: ['cover 1r A1'], sparks: -2 }]);
  turn.cancel();
  expect([turn.offer, turn.chosen]).toEqual([null, ['1r']]);
  turn.cancel();
  expect(turn.chosen).toEqual([]);
});

test('a series of moves stops at the first that is refused', async () => {
  const props = board({ 'scrap 1r 2y': {}, pass: {} }, { play: vi.fn(async () => false) });
  await new Turn(() => props).send(['scrap 1r 2y', 'pass']);
  expect(props.play).toHaveBeenCalledOnce();
});

const possible = {
  'build B+2 B 2': { plan: 'B+2', parts: ['B', '2'], points: 9 },
  'build B+2 2': { plan: 'B+2', parts: ['2'], points: 4 },
  'build B+3 B': { plan: 'B+3', parts: ['B'], points: 4 },
};
const READY = { moves: ['build B+2 B 2', 'done'], repeat: false };

test('a part moves to the contraption on which it is tapped, but only once Ready is withdrawn', () => {
  const props = board({}, { order: READY }, { building: { possible } });
  const draft = new BuildDraft(() => props);
  draft.toggle('B+3', 'B');
  expect(props.setDraft).toHaveBeenCalledWith(['build B+2 2', 'build B+3 B', 'done']);
  expect([draft.turn, draft.points]).toEqual([READY.moves, 9 + 2]);
  props.order = null;
  expect([draft.moves, draft.points]).toEqual([['build B+2 2', 'build B+3 B'], 4 + 4 + 2]);
});

test.each([{ hasMoved: true }, { order: READY, orderState: 'cancelling' }])('no part moves with %o', (changes) => {
  const props = board({}, changes, { building: { possible, best: ['build B+2 B 2'] } });
  const draft = new BuildDraft(() => props);
  draft.toggle('B+3', 'B');
  expect(draft.turn).toEqual(READY.moves);
  expect(props.setDraft).not.toHaveBeenCalled();
});

test.each([
  ['play', 2, 'played', undefined],
  ['drop', 2, 'dropped', undefined],
  ['build', 2, 'built', { round: 2, count: 1 }],
  ['play', 3, 'built new_deal round_began played', { round: 2, count: 3 }],
  ['over', 3, 'built game_over', { round: 3, count: 2 }],
  ['build', 3, 'built new_deal round_began passed round_over won_parts', { round: 3, count: 2 }],
])("a round's end is found whatever moment the game began at: %s in round %i, after %s", (phase, round, log, found) => {
  const scene = { view: { phase, round }, log: log.split(' ').map((type) => ({ type })) };
  const end = roundEnd(scene as unknown as GearworksScene);
  expect(end && { round: end.round, count: end.events.length }).toEqual(found);
});
