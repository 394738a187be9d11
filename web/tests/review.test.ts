import { afterEach, expect, test, vi } from 'vitest';
import { Refused, Unreachable } from '../src/backend/errors';
import type { Decision, Step } from '../src/backend/types';
import { Answers } from '../src/screens/review/answers.svelte';
import { withoutMinorSteps } from '../src/screens/review/continuation.svelte';
import { bestOf, defaultSeat, slipsToDrill, viewersSeats, worstFirst } from '../src/screens/review/own-game';
import type { Comparison } from '../src/screens/review/review-state.svelte';
import { againstPlayed } from '../src/screens/review/wording';

afterEach(() => vi.useRealTimers());

const PLAYERS = [
  { name: 'Mina', person: true },
  { name: 'Tom', person: true },
  { name: 'Jun', person: true },
  { name: 'Plum', person: false },
];

test.each([
  ['my seat, though I won', { seats: [0], name: 'Tom' }, 0],
  ['the seat that did worst on a shared device', { seats: [1, 0] }, 1],
  ['the player with my name in a file', { name: 'Tom' }, 1],
  ['the person who did worst in a file without my name, and not the bot', { name: 'Ara' }, 2],
  ['the person who did worst, for a spectator', { seats: [], name: 'Ara' }, 2],
])('a review opens on %s', (_, viewer, seat) => {
  expect(defaultSeat(PLAYERS, [1, 2, 3, 4], viewersSeats(PLAYERS, viewer))).toBe(seat);
});

test('an unfinished game of bots opens on the first seat', () => {
  expect(defaultSeat([{ name: 'Plum', person: false }], null, [])).toBe(0);
});

test('the worst moves are slips, and the best move is one that was the best', () => {
  const decisions = [
    { number: 1, verdict: 'inaccuracy', severity: 6, merit: 0 },
    { number: 2, verdict: 'best', severity: 0, merit: 0.2 },
    { number: 3, verdict: 'good', severity: 4, merit: 0 },
    { number: 4, verdict: 'blunder', severity: 30, merit: 0 },
    { number: 5, verdict: 'best', severity: 0, merit: 12 },
  ] as Decision[];
  expect(worstFirst(decisions).map(({ number }) => number)).toEqual([4, 1]);
  expect([bestOf(decisions)?.number, bestOf(decisions.slice(2, 4))]).toEqual([5, undefined]);
});

test('a long list of slips is drilled by its ten costliest, in the order of the game', () => {
  const severities = [5, 30, 6, ...Array<number>(8).fill(12), 40];
  const decisions = severities.map((severity, at) => ({ number: at + 1, verdict: 'mistake', severity })) as Decision[];
  expect(slipsToDrill(decisions).map(({ number }) => number)).toEqual([2, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test('the rolls that speak against a move are told once', () => {
  const drawbacks = [
    { key: 'lettuce', params: {} },
    { key: 'die', params: { rolls: [2] } },
  ];
  const keys = (odds: unknown[]) =>
    againstPlayed({ better: { drawbacks }, played: { steps: [{}], odds } } as unknown as Comparison).map(
      ({ key }) => key,
    );
  expect(keys([{ key: 'back', params: { roll: 2 } }])).toEqual(['lettuce', 'back']);
  expect(keys([])).toEqual(['lettuce', 'die']);
});

test('a step that only ends a turn joins the one before, and no move is lost', () => {
  const steps = ['end', 'play', 'end', 'pass'].map((type, turn) => ({ turn, moves: [type], events: [{ type }] }));
  const kept = withoutMinorSteps(steps as Step[], ({ type }) => type === 'end');
  expect(kept.map(({ turn, moves }) => [turn, ...moves])).toEqual([
    [0, 'end'],
    [2, 'play', 'end'],
    [3, 'pass'],
  ]);
});

test('an answer that is lost is asked for again, and one that has come is not', async () => {
  vi.useFakeTimers();
  const call = vi.fn().mockRejectedValueOnce(new Unreachable()).mockResolvedValue('why');
  const answers = new Answers<number, string>(String, call);
  answers.need(1);
  await vi.advanceTimersByTimeAsync(1);
  expect([answers.get(1), answers.problem(1)]).toEqual([undefined, expect.stringMatching(/\w/)]);
  await vi.runAllTimersAsync();
  answers.need(1);
  await vi.runAllTimersAsync();
  expect([answers.get(1), answers.problem(1), call.mock.calls.length]).toEqual(['why', undefined, 2]);
});

test('a refusal is shown, and the call is not repeated', async () => {
  vi.useFakeTimers();
  const call = vi.fn().mockRejectedValue(new Refused({ error: 'unheard_of', params: {}, message: 'No.' }));
  const answers = new Answers<number, string>(String, call);
  answers.need(1);
  await vi.runAllTimersAsync();
  expect([answers.problem(1), call.mock.calls.length]).toEqual(['No.', 1]);
});
