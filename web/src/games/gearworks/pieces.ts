/** Reads the names that the server gives to cards, cells, lines and contraptions. */
import type { Controller, Player, GearworksScene } from './shapes';

const COLOURS: Record<string, string> = { r: 'red', y: 'yellow', g: 'green', b: 'blue', s: 'steel' };

export const NUMBERS = [...'123456789'];
export const COLOUR_LETTERS = Object.keys(COLOURS);
/** In a set-up, a card or a contraption that nobody has named. */
export const UNKNOWN = '?';

/** The Rival plays only in solo games, so it can have the second seat's colour and mark. */
export const RIVAL_SEAT = 1;

export const colourOf = (card: string): string => COLOURS[card.charAt(1)] ?? 'steel';
export const printedNumber = (card: string): number => Number(card.charAt(0));
export const partsOf = (plan: string): string[] => plan.split('+');
export const isRow = (line: string): boolean => /\d/.test(line);
export const seatOf = (who: Controller): number => (who === 'rival' ? RIVAL_SEAT : who);

export const rowsOf = (scene: GearworksScene): string[] => scene.guide.lines.filter(isRow);
export const columnsOf = (scene: GearworksScene): string[] => scene.guide.lines.filter((line) => !isRow(line));

export function cellsOn(scene: GearworksScene, line: string): string[] {
  return isRow(line) ? columnsOf(scene).map((column) => column + line) : rowsOf(scene).map((row) => line + row);
}

export function linesHeld(scene: GearworksScene, who: Controller): string[] {
  return scene.guide.lines.filter((line) => scene.view.control[line] === who);
}

export function myPlayer(scene: GearworksScene): Player | undefined {
  return scene.me === null ? undefined : scene.view.players[scene.me];
}

/** How many of a player's cards and contraptions a record leaves unknown. Hidden ones are not counted. */
export function unknownOf({ hand, hand_size, plans, plan_count }: Player): { card: number; plan: number } {
  return { card: hand_size - (hand?.length ?? hand_size), plan: plan_count - (plans?.length ?? plan_count) };
}

/** Every card in this game's deck of contraptions. */
export function plansInGame({ view, reference, guide }: GearworksScene): string[] {
  const deck = view.options.contraptions ?? reference.plans;
  return deck.filter((plan) => partsOf(plan).every((part) => guide.lines.includes(part)));
}

export function tinkererOf(scene: GearworksScene, seat: number): string {
  return scene.view.options.tinkerers[seat] ?? 'none';
}

/** The scene as a spectator has it, for while the hands are covered on a shared device. */
export function withoutSecrets(scene: GearworksScene): GearworksScene {
  const players = scene.view.players.map((player) => ({ ...player, hand: null, plans: null }));
  return {
    ...scene,
    view: { ...scene.view, players },
    guide: { ...scene.guide, building: undefined, fits: undefined },
  };
}
