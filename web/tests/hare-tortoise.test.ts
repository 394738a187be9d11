import { eventText, loadGameMessages, setLanguage } from '$kit/i18n.svelte';
import { expect, test, vi } from 'vitest';
import type { BoardProps } from '../src/games/contract';
import { carrotTotals, lastMove } from '../src/games/hare-tortoise/events';
import { layOut, nearestSquare } from '../src/games/hare-tortoise/geometry';
import { MoveSelection } from '../src/games/hare-tortoise/selection.svelte';
import { finishText, GAME, moveEffect } from '../src/games/hare-tortoise/text';
import { duration, squareAt, timelineOf } from '../src/games/hare-tortoise/timeline';
import type { Move, RaceEvent, RaceScene, RaceShapes, Runner } from '../src/games/hare-tortoise/types';

await loadGameMessages(GAME);

const WENT: RaceEvent = { type: 'went', seat: 0, origin: 0, square: 6, cost: 21 };
const ROLLED_BACK: RaceEvent = { type: 'rolled_back_to_carrot', seat: 0, roll: 2, origin: 6, square: 5 };
const PAID: RaceEvent = { type: 'paid_out', seat: 1, square: 8, rank: 2, carrots: 20 };

function go(square: number, changes: Partial<Move> = {}): Move {
  const figures = { cost: 10, gain: 0, carrots_left: 5, rank: 2, payout: 0 };
  return { notation: `go ${square}`, kind: 'go', square, ...figures, warnings: [], ...changes };
}

/** Seat 0's turn. Runners with letters belong to two players. */
function sceneOf(...runners: Partial<Runner>[]): RaceScene {
  const racing = runners.map((runner) => ({ place: null, ...runner }));
  const board = Array.from({ length: 65 }, (_, square) => ({ kind: square === 14 ? 'hare' : 'number' }));
  const [view, guide] = [
    { mover: 0, runners: racing },
    { runners: racing, goals: [] },
  ];
  const seats = [{ name: 'Mina' }, { name: 'Jun' }];
  return { me: 0, seats, log: [], view, guide, reference: { board } } as unknown as RaceScene;
}

const ALONE = sceneOf({ square: 0 }, { square: 14 });
const PAIRS = sceneOf(
  { seat: 0, letter: 'a', square: 1 },
  { seat: 1, letter: 'a', square: 14 },
  { seat: 0, letter: 'b', square: 3, latest: true },
  { seat: 1, letter: 'b', square: 0 },
);
const goWith = (letter: 'a' | 'b', square: number): Move => go(square, { letter, notation: `go ${square} ${letter}` });

function selectionOf(moves: Move[], changes: object = {}) {
  const play = vi.fn();
  const details = Object.fromEntries(moves.map((move) => [move.notation, move]));
  const board = {
    scene: ALONE,
    legalMoves: Object.keys(details),
    details,
    canAct: true,
    confirm: false,
    warnings: true,
    play,
  };
  return { play, selection: new MoveSelection(() => ({ ...board, ...changes }) as unknown as BoardProps<RaceShapes>) };
}

test.each([
  ['has a warning', go(4, { warnings: ['stranded'] }), {}],
  ['leads to rolls that were not shown', go(6, { rolls: [] }), {}],
  ['is to be confirmed', go(4), { confirm: true }],
])('a move that %s is only selected, until it is confirmed', (_, move, settings) => {
  const { selection, play } = selectionOf([move, go(2)], settings);
  selection.choose(move);
  expect(play).not.toHaveBeenCalled();
  selection.confirm();
  expect(play.mock.calls).toEqual([[move.notation]]);
});

test('with warnings off, a move that has one is played at once', () => {
  const move = go(4, { warnings: ['restart'] });
  const { selection, play } = selectionOf([move], { warnings: false });
  selection.choose(move);
  expect(play).toHaveBeenCalledOnce();
});

test('the selected move is shown, not the one under the mouse', () => {
  const { selection } = selectionOf([go(2), go(4)]);
  selection.select(go(2));
  selection.preview(go(4));
  expect(selection.shown?.square).toBe(2);
});

test('of two runners, the one that moved last is shown until the other is tapped or suggested', () => {
  const moves = [goWith('a', 2), goWith('a', 4), goWith('b', 4)];
  const { selection } = selectionOf(moves, { scene: PAIRS });
  expect(selection.moves).toEqual(moves.slice(2));
  selection.tap(1);
  expect(selection.moves).toEqual(moves.slice(0, 2));
  expect(selectionOf(moves, { scene: PAIRS, suggested: [{ move: 'go 2 a' }] }).selection.runner?.letter).toBe('a');
});

test('a square that only the other runner reaches selects its move, and typing past it changes nothing', async () => {
  const { selection } = selectionOf([goWith('a', 2), goWith('a', 20), goWith('b', 20)], { scene: PAIRS });
  await selection.inspect(2);
  expect(selection.confirmable?.notation).toBe('go 2 a');
  await selection.inspect(20);
  expect(selection.confirmable?.notation).toBe('go 20 b');
});

test("a runner's only move is not confirmed unasked while the other has moves, and one with none is not shown", () => {
  expect(selectionOf([goWith('a', 2), goWith('b', 4)], { scene: PAIRS }).selection.confirmable).toBeUndefined();
  const { selection } = selectionOf([goWith('a', 2)], { scene: PAIRS });
  selection.tap(3);
  expect([selection.runner?.letter, selection.reason]).toEqual(['a', "Runner B can't move this turn."]);
});

test('with no die, a move says what its hare square pays, and whom it makes pay', () => {
  expect(moveEffect(go(14, { payout: 10 }), PAIRS)).toContain('Pays 10 if nobody goes past');
  expect(moveEffect(go(16, { passes: [1] }), PAIRS)).toContain("Goes past Jun's runner A");
});

test('the carrot totals count a lost carrot, and the difference that a restart makes', () => {
  const events: RaceEvent[] = [
    WENT,
    { type: 'rolled_lose_a_carrot', seat: 0, roll: 5 },
    { type: 'restarted', seat: 0, origin: 6, square: 0, carrots: 65 },
  ];
  expect(carrotTotals(events, 65, 65)).toEqual({ start: 65, gained: 22, spent: 22, left: 65 });
});

test('the carrot totals add up in a race that began at a given position', () => {
  expect(carrotTotals([WENT], 4, 65)).toEqual({ start: 25, gained: 0, spent: 21, left: 4 });
});

test('the last move takes in the roll and the pay-out that followed it', () => {
  expect(lastMove([WENT, WENT, ROLLED_BACK, PAID])).toEqual([WENT, ROLLED_BACK, PAID]);
});

test.each([
  [{ lettuces: 3, carrots: 95 }, 64, '64 squares to go · 3 lettuces to get rid of'],
  [{ lettuces: 1, carrots: 5 }, 1, '1 square to go · 1 lettuce to get rid of'],
  [{ lettuces: 0, carrots: 95 }, 30, '30 squares to go'],
  [{ lettuces: 0, carrots: 500 }, 30, '30 squares to go · finish 1st with 465–475 carrots'],
  [{ lettuces: 0, carrots: 5 }, 4, '4 squares to go · finish 1st with 10–20 carrots'],
])('a runner with %o, %i squares from Home, is told "%s"', (runner, distance, text) => {
  const fewest = (distance * (distance + 1)) / 2;
  expect(finishText(runner as Runner, { place: 1, distance, fewest, most: fewest + 10 })).toBe(text);
});

test('a pay-out is not promised where the runner may be stuck without it', () => {
  expect(moveEffect(go(17, { payout: 20 }), ALONE)).toContain('Pays 20');
  expect(moveEffect(go(17, { payout: 20, warnings: ['restart'] }), ALONE)).not.toContain('Pays');
});

test.each([
  ['민지', '민지가'],
  ['서준', '서준이'],
  ['Christopher', 'Christopher가'],
  ['Tom', 'Tom이'],
  ['나', '내가'],
])('in Korean, a move by %s begins "%s"', async (name, subject) => {
  await setLanguage('ko');
  expect(eventText(GAME, WENT, [{ name }])).toBe(`${subject} 당근 21개를 내고 6번 칸으로 갔어요.`);
});

test('a runner hops to its square, waits there for the die, and then follows it', () => {
  const timeline = timelineOf([WENT, ROLLED_BACK]);
  const times = timeline.flatMap(({ leaves, arrives }) => [leaves, (leaves + arrives) / 2]);
  expect(times.map((time) => squareAt(timeline, WENT, time))).toEqual([0, 3, 6, 5.5]);
  expect(squareAt(timeline, WENT, duration([WENT, ROLLED_BACK]))).toBeUndefined();
});

test.each([
  [360, 150],
  [360, 330],
  [940, 390],
  [1920, 800],
])('in %i × %i px every square is inside the area, and is the nearest to its own centre', (width, bottom) => {
  const layout = layOut({ width, top: 0, bottom, rowSpacing: 1.12 }, 69, 64);
  const radius = layout.size / 2;
  const outside = layout.squares.filter(({ x, y }) => Math.min(x, y, width - x, bottom - y) < radius);
  expect(outside).toEqual([]);
  expect(layout.squares.map((centre) => nearestSquare(layout, centre))).toEqual([...layout.squares.keys()]);
});
