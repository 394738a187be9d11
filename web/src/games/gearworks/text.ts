/** The board in words: for labels, and for the questions that a player can put. */
import { nth, t, type Params } from '$kit/i18n.svelte';
import type { Question } from '../contract';
import { cellsOn, isRow, myPlayer, partsOf, printedNumber, rowsOf, tinkererOf, unknownOf } from './pieces';
import type { Controller, Details, GearworksScene } from './shapes';

export const say = (key: string, params?: Params): string => t(`gearworks.page.${key}`, params);
export const joinText = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
export const partName = (part: string): string => t(`gearworks.part.${part}`);
export const planName = (plan: string): string => t(`gearworks.plan.${plan}`);

export function nameOf(scene: GearworksScene, who: Controller): string {
  return who === 'rival' ? say('rival') : (scene.seats[who]?.name ?? '');
}

export function cardName(card: string, number = printedNumber(card)): string {
  return number === printedNumber(card) ? t(`gearworks.card.${card}`) : say('ground', { card, number });
}

export function cellText(scene: GearworksScene, cell: string): string {
  const lying = scene.view.grid[cell];
  return `${cell}: ${lying ? cardName(lying.card, lying.number) : say('empty')}.`;
}

export function moveText(details: Details): string {
  const move = say(`move.${details.buys ? `buy_${details.buys}` : details.kind}`, { ...details });
  return details.ability ? say(`move.with.${details.ability}`, { ...details, move }) : move;
}

export function plansWanting(scene: GearworksScene, line: string): string[] {
  return myPlayer(scene)?.plans?.filter((plan) => partsOf(plan).includes(line)) ?? [];
}

/** A line without its cards: its part, who holds it, its direction, and what wants it. */
export function lineLabel(scene: GearworksScene, line: string): string {
  const holder = scene.view.control[line];
  const plans = plansWanting(scene, line);
  return joinText(
    say(isRow(line) ? 'line.row' : 'line.column', { line }),
    holder === undefined ? say('line.free') : say('line.held', { name: nameOf(scene, holder) }),
    isRow(line) && say(`line.${scene.guide.rows[line]}`),
    plans.length > 0 && say('line.wanted', { plans }),
  );
}

function cardsOn(scene: GearworksScene, line: string): string {
  return joinText(...cellsOn(scene, line).map((cell) => scene.view.grid[cell] && cellText(scene, cell)));
}

export function lineText(scene: GearworksScene, line: string): string {
  return joinText(lineLabel(scene, line), cardsOn(scene, line) || say('line.bare'));
}

export function roundText(scene: GearworksScene): string {
  return say('round', { round: scene.view.round, rounds: scene.reference.rounds });
}

export function abilityText(scene: GearworksScene, seat: number): string {
  const tinkerer = tinkererOf(scene, seat);
  if (tinkerer === 'none') return '';
  return say(scene.view.players[seat]?.ability_used ? 'ability.used' : 'ability.ready', { tinkerer });
}

export function playerText(scene: GearworksScene, who: Controller): string {
  if (who === 'rival') return say('player.rival', { points: scene.guide.rival_score, parts: scene.view.rival_parts });
  const player = scene.view.players[who];
  return joinText(
    say('player', { ...player, name: nameOf(scene, who), points: scene.guide.scores[who]?.total }),
    abilityText(scene, who),
    player?.out && scene.view.phase === 'play' && say('player.out'),
  );
}

function boardText(scene: GearworksScene): string {
  const held = scene.guide.lines.map((line) => {
    const holder = scene.view.control[line];
    return holder !== undefined && `${t(`gearworks.line.${line}`)}: ${nameOf(scene, holder)}.`;
  });
  return joinText(`${roundText(scene)}.`, ...rowsOf(scene).map((row) => cardsOn(scene, row)), ...held);
}

function standingsText(scene: GearworksScene): string {
  const ranked = scene.guide.standings.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  return joinText(
    ...ranked.map(({ place, seat }) => `${nth(place)}, ${playerText(scene, seat)}`),
    scene.guide.rival_score !== null && playerText(scene, 'rival'),
  );
}

function handText(scene: GearworksScene): string {
  const me = myPlayer(scene);
  const unknown = me ? unknownOf(me).card : 0;
  return joinText(
    me?.hand?.length ? say('hand.cards', { cards: me.hand }) : !unknown && say('hand.empty'),
    unknown > 0 && say('unknown.count', { count: unknown }),
    say('sparks', { count: me?.sparks }),
  );
}

function plansText(scene: GearworksScene): string {
  const me = myPlayer(scene);
  const [plans, unknown] = [me?.plans ?? [], me ? unknownOf(me).plan : 0];
  const wants = (plan: string): string => {
    const [first, second] = partsOf(plan);
    return say('plan.wants', { plan, first, second });
  };
  return joinText(...plans.map(wants), unknown > 0 && say('unknown.count', { count: unknown })) || say('plan.none');
}

export function questions(scene: GearworksScene): Question[] {
  const ask = (key: string, name: string, answer: (scene: GearworksScene) => string): Question => ({
    key,
    label: `gearworks.page.ask.${name}`,
    answer: () => answer(scene),
  });
  return [
    ask('b', 'board', boardText),
    ask('s', 'standings', standingsText),
    ...(myPlayer(scene)?.hand ? [ask('h', 'hand', handText), ask('w', 'plans', plansText)] : []),
    ...scene.guide.lines.map((line) => ({
      ...ask(`shift+${line.toLowerCase()}`, 'line', () => lineText(scene, line)),
      params: { line },
      keyOnly: true,
    })),
  ];
}
