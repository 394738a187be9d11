import { loadMessages } from '$kit/i18n.svelte';
import { notices } from '$kit/notices.svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { useBackend, type Backend } from '../src/backend/backend';
import { Refused, Unreachable } from '../src/backend/errors';
import type { Extension } from '../src/backend/study';
import { readFragment } from '../src/practice/fragment';
import { Line, movesOf } from '../src/practice/line.svelte';
import { AnalysisState } from '../src/screens/analysis/analysis-state.svelte';

vi.mock('../src/games/registry', () => ({ loadGame: async () => ({}) }));

await loadMessages('analysis');

const analyse = vi.fn();

/** A game that allows any move. After `hare` comes a roll, by default a 1. */
const line = vi.fn(async (record: string, extension?: Extension) => {
  const roll = extension?.move === 'hare' ? [extension.outcomes?.[0] ?? 'roll 1'] : [];
  const recorded = record.split('\n').slice(1, -1);
  const moves = extension?.move ? [extension.move, ...roll] : recorded.slice(-(extension?.newMoves ?? 0));
  const steps = extension ? [] : [{ move: null as string | null, moves: [] as string[], events: [] }];
  for (const move of moves) {
    if (move.startsWith('roll')) steps.at(-1)?.moves.push(move);
    else steps.push({ move, moves: [move], events: [] });
  }
  return { game: 'race', header: 'header\n', seats: [], steps, details: {} };
});

beforeEach(() => useBackend({ study: { line, analyse: analyse.mockReset() } } as unknown as Backend));

async function playFrom(state: AnalysisState, step: number, ...moves: string[]): Promise<void> {
  state.line.goTo(step);
  for (const move of moves) expect(await state.play(move)).toBe(true);
}

async function withVariations(): Promise<AnalysisState> {
  const state = await AnalysisState.open('header\na\nb\nc\n');
  await playFrom(state, 1, 'x', 'hare', 'y');
  state.roll = 'roll 6';
  await playFrom(state, 2, 'hare');
  await playFrom(state, 0, 'z');
  return state;
}

const linesOf = ({ tree }: AnalysisState) => tree.lines.map((steps) => movesOf(steps).join(' '));
const shownOf = ({ line }: AnalysisState) => [movesOf(line.steps).join(' '), line.index];

async function reloaded({ link }: AnalysisState): Promise<AnalysisState> {
  const fragment = readFragment(link.split('#')[1] ?? '');
  const record = fragment && 'record' in fragment.source ? fragment.source.record : undefined;
  return AnalysisState.open(new TextDecoder().decode(record), undefined, fragment);
}

test('a move from an earlier step begins a variation, and one that was tried is followed again', async () => {
  const state = await withVariations();
  await playFrom(state, 0, 'a', 'x', 'hare');
  expect(linesOf(state)).toEqual(['a b c', 'a x hare roll 1 y', 'a x hare roll 6', 'z']);
  expect(shownOf(state)).toEqual(['a x hare roll 1 y', 3]);
  state.switchVariation();
  expect(shownOf(state)).toEqual(['a x hare roll 6', 3]);
  expect(state.fork?.move).toBe('a');
});

test('a variation is promoted, deleted and put back', async () => {
  const state = await withVariations();
  await playFrom(state, 0, 'a', 'x', 'hare');
  state.switchVariation();
  state.tree.promote(state.line.step);
  const promoted = ['a x hare roll 6', 'a x hare roll 1 y', 'a b c', 'z'];
  expect([linesOf(state), state.fork]).toEqual([promoted, undefined]);
  state.line.goTo(2);
  state.deleteShown();
  expect([linesOf(state), shownOf(state)]).toEqual([
    ['a b c', 'z'],
    ['a b c', 1],
  ]);
  state.restore?.();
  expect(linesOf(state)).toEqual(promoted);
});

test('the link holds the whole tree, and any step of it', async () => {
  const state = await withVariations();
  for (const step of state.tree.lines.flat()) {
    state.show(step);
    const again = await reloaded(state);
    expect([linesOf(again), shownOf(again)]).toEqual([linesOf(state), shownOf(state)]);
  }
});

test('opening a link fetches each step once', async () => {
  const state = await withVariations();
  line.mockClear();
  const { tree } = await reloaded(state);
  const answers = await Promise.all(line.mock.results.map(({ value }) => value));
  expect(answers.flatMap(({ steps }) => steps)).toHaveLength(new Set(tree.lines.flat()).size);
});

test('a board takes no more variations than a link may hold', async () => {
  const state = await AnalysisState.open('header\na\n');
  for (let number = 0; number < 50; number++) await playFrom(state, 0, `go ${number}`);
  await playFrom(state, 1, 'on');
  state.line.goTo(0);
  expect(await state.play('one more')).toBe(false);
  expect(notices.toast?.text).toContain('50 variations');
  expect(linesOf(await reloaded(state))).toHaveLength(51);
});

test('a failed analysis is asked for again, unless it was refused for good', async () => {
  const state = await AnalysisState.open('header\na\n');
  analyse.mockRejectedValueOnce(new Unreachable()).mockResolvedValueOnce({ chances: [1] });
  state.analyse();
  await vi.advanceTimersByTimeAsync(300);
  expect(state.problem).toBeTruthy();
  await vi.advanceTimersByTimeAsync(2000);
  expect([state.problem, state.analysis]).toEqual([undefined, { chances: [1] }]);

  state.line.goTo(0);
  analyse.mockRejectedValue(new Refused({ error: 'never', params: {}, message: 'No.' }));
  state.analyse();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([state.problem, analyse.mock.calls.length]).toEqual(['No.', 3]);
});

test('the legal moves that one branch has fetched are known to the next, which marks moves by them', async () => {
  const game = await Line.open('header\na\nb\n');
  const first = game.branch(1);
  expect(first.details).toBeUndefined();
  await first.fetchDetails();
  expect(game.branch(1).details).toEqual({});
});
