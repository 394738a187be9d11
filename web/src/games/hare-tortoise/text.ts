/** The text for squares, moves and runners: labels, and the answers to a screen reader's questions. */
import { nth, t, type Params } from '$kit/i18n.svelte';
import type { Question } from '../contract';
import { followedRunner, promisesPayout, runnersOf, squaresOf } from './scene';
import type { Finish, Move, MoveDetails, RaceScene, RollEvent, Runner, SquareInfo } from './types';

export const GAME = 'hare-tortoise';
const SQUARES_READ_AHEAD = 12;
const NEAR_FINISH = 20;

export function say(key: string, params?: Params): string {
  return t(`${GAME}.${key}`, params);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function squareName(square: number, info: SquareInfo): string {
  if (info.stone) return say('square.stone', { stone: info.stone });
  return say(`square.${info.kind}`, { square, ranks: info.pays });
}

export function squareRule(info: SquareInfo, scene: RaceScene): string {
  if (info.stone) return say('rule.stone');
  return say(info.kind === 'lettuce' ? `rule.lettuce.${scene.view.options.lettuce}` : `rule.${info.kind}`);
}

/** What a move is called: the square that it leads to, or what is done on the spot. */
export function moveName(move: MoveDetails, scene: RaceScene): string {
  const info = squaresOf(scene)[move.square];
  const leadsAhead = move.kind === 'go' || move.kind === 'home';
  return info && leadsAhead ? squareName(move.square, info) : say(`move.${move.kind}`, { ...move });
}

export function moveEffect(move: Move): string {
  const params = { ...move, count: move.cost || move.gain, left: move.carrots_left };
  if (move.kind === 'restart') return say('effect.restart', params);
  const parts = [say(move.cost ? 'effect.cost' : 'effect.gain', params)];
  if (move.kind === 'home') parts.push(say('effect.place', params));
  if (move.kind === 'go' || move.kind === 'back')
    parts.push(say(promisesPayout(move) ? 'effect.pays' : 'effect.rank', params));
  return parts.join(' ');
}

/** The effects of one face of the die, each with the run of ranks that it applies to among so many players. */
export function effectsByRank(effects: string[], players: number) {
  const inPlay = effects.slice(0, players);
  return [...new Set(inPlay)].map((effect) => {
    const [first, last] = [inPlay.indexOf(effect) + 1, inPlay.lastIndexOf(effect) + 1];
    const several = say(last - first + 1 === players ? 'card.all_ranks' : 'card.ranks', { first, last });
    return { effect, first, last, ranks: first === last ? nth(first) : several };
  });
}

export function rollText(roll: RollEvent): string {
  return say(`roll.${roll.type.replace('rolled_', '')}`, { ...roll });
}

/** Whether the carrots that would finish in one move are worth showing: no lettuce, and near or rich enough. */
export function isFinishNear({ lettuces, carrots }: Runner, { distance, fewest }: Finish): boolean {
  return lettuces === 0 && (distance <= NEAR_FINISH || fewest <= carrots);
}

/** How far a finish is, and what the runner needs next: to get rid of its lettuces, or the right carrots. */
export function finishText(runner: Runner, finish: Finish): string {
  const distance = say('goal.distance', { count: finish.distance });
  if (runner.lettuces) return `${distance} · ${say('goal.lettuces', { count: runner.lettuces })}`;
  return isFinishNear(runner, finish) ? `${distance} · ${say('goal.finish', { ...finish })}` : distance;
}

export function runnerText(runner: Runner): string {
  if (runner.place !== null) return say('runner.finished', { ...runner });
  const [finish] = runner.finishes;
  const parts = [
    say('runner.racing', { ...runner }),
    runner.eating && say('runner.eating'),
    finish && `${finishText(runner, finish)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A square's name, and who stands on it. */
export function squareText(scene: RaceScene, square: number): string {
  const info = squaresOf(scene)[square];
  const names = runnersOf(scene).flatMap((runner) => (runner.square === square ? [runner.name] : []));
  const name = info ? squareName(square, info) : '';
  return names.length ? say('square.taken', { name, names }) : name;
}

export function questions(scene: RaceScene): Question[] {
  const byRank = runnersOf(scene).sort((one, other) => one.rank - other.rank);
  const followed = followedRunner(scene);
  const ahead = (): string => {
    const from = followed?.square ?? 0;
    const squares = [...squaresOf(scene).keys()].slice(from, from + SQUARES_READ_AHEAD + 1);
    return squares.map((square) => `${squareText(scene, square)}.`).join(' ');
  };
  const standings = (): string =>
    byRank.map((runner) => say(runner.place ? 'runner.finished' : 'runner.racing', { ...runner })).join(' ');
  return [
    { key: 'b', label: `${GAME}.ask.board`, answer: ahead },
    { key: 's', label: `${GAME}.ask.standings`, answer: standings },
    { key: 'h', label: `${GAME}.ask.home`, answer: () => (followed ? runnerText(followed) : standings()) },
  ];
}
