/** A position as `setup=` takes it. While it is edited, it also keeps the seats and the column that the game lacks. */
import type { Fault, Refusal } from '../../contract';
import { COLOUR_LETTERS, NUMBERS, partsOf, plansInGame, UNKNOWN } from '../pieces';
import type { GearworksScene, Player, View } from '../shapes';
import { cardName, nameOf, planName, say } from '../text';

export type Holdings = Pick<Player, 'sparks' | 'out' | 'ability_used' | 'built' | 'loose'> & {
  hand: string[];
  plans: string[];
  /** While building, unless they are those of the player's lines. */
  parts?: string[];
};

type Table = 'round' | 'first' | 'grid' | 'control' | 'discards' | 'covered' | 'rival_parts';

export type Setup = Pick<View, Table | 'phase' | 'placed' | 'step'> & {
  turn: number;
  players: Holdings[];
  parts_won?: number[];
  deck?: typeof UNKNOWN;
};

const EVERY_CARD = NUMBERS.flatMap((number) => COLOUR_LETTERS.map((colour) => number + colour));

/** Nothing is on the grid or in the first hand, and the others hold unknown cards, as many as were dealt. */
export function emptySetup(opening: Setup): Setup {
  const hide = (cards: string[], seat: number): string[] => (seat ? cards.map(() => UNKNOWN) : []);
  const players = opening.players.map((player, seat) => ({
    ...player,
    hand: hide(player.hand, seat),
    plans: hide(player.plans, seat),
  }));
  return { ...opening, grid: {}, players };
}

export function withSeats(setup: Setup, empty: Setup): Setup {
  return { ...setup, players: [...setup.players, ...empty.players.slice(setup.players.length)] };
}

export function fitted(setup: Setup, { seats, guide }: GearworksScene): Setup {
  const isSolo = seats.length === 1;
  const seated = (seat: number): number => (seat < seats.length ? seat : 0);
  const grid = Object.entries(setup.grid).filter(([cell, placed]) => placed && guide.lines.includes(cell.charAt(0)));
  const control = Object.entries(setup.control).filter(
    ([line, who = Infinity]) => guide.lines.includes(line) && (who === 'rival' ? isSolo : who < seats.length),
  );
  return {
    ...setup,
    turn: seated(setup.turn),
    first: seated(setup.first),
    grid: Object.fromEntries(grid),
    control: Object.fromEntries(control),
    rival_parts: isSolo ? setup.rival_parts : 0,
    players: setup.players.slice(0, seats.length),
    parts_won: setup.parts_won && seats.map((_, seat) => setup.parts_won?.[seat] ?? 0),
    // What is drawn at a real table is for the player to say.
    deck: UNKNOWN,
  };
}

export function freeCards({ grid, discards, covered, players }: Setup): string[] {
  const shown = Object.values(grid).map((cell) => cell?.card);
  const taken = [...shown, ...discards, ...covered, ...players.flatMap(({ hand }) => hand)];
  return EVERY_CARD.filter((card) => !taken.includes(card));
}

export function freePlans({ players }: Setup, scene: GearworksScene): string[] {
  const free = plansInGame(scene);
  for (const plan of players.flatMap(({ plans, built }) => [...plans, ...built.map(({ plan }) => plan)])) {
    if (free.includes(plan)) free.splice(free.indexOf(plan), 1);
  }
  return free;
}

export function dealt(setup: Setup, { guide }: GearworksScene): Setup | undefined {
  if (!guide.unknown) return undefined;
  const dealer = ([...deck]: string[]) => {
    const draw = (): string[] => deck.splice(Math.floor(Math.random() * deck.length), 1);
    return (pieces: string[]) => pieces.flatMap((piece) => (piece === UNKNOWN ? draw() : piece));
  };
  const [dealCards, dealPlans] = [dealer(guide.unknown.cards), dealer(guide.unknown.plans)];
  const players = setup.players.map((each) => ({ ...each, hand: dealCards(each.hand), plans: dealPlans(each.plans) }));
  return { ...setup, players, covered: dealCards(setup.covered) };
}

/** A field is named by its path in the set-up, as far as a player's list: `players[1].hand`. */
export function faultOf({ error, params }: Refusal, setup: Setup, scene: GearworksScene): Fault | undefined {
  const [field, seat = setup.turn] = /^players\[(\d)\]\.\w+|^\w+/.exec(String(params.path ?? '')) ?? [];
  const name = nameOf(scene, Number(seat));
  const at = (field: string | undefined, key = error, more = {}): Fault => ({
    field,
    text: say(`edit.fault.${key}`, { ...params, name, ...more }),
  });
  switch (error) {
    case 'row_in_disorder':
      return at('grid');
    case 'hand_too_large':
    case 'parts_not_held':
      return at(field);
    case 'expected_plan': {
      const isOnGrid = partsOf(String(params.value)).every((part) => scene.guide.lines.includes(part));
      return at(field, isOnGrid ? 'not_in_deck' : 'off_the_grid', { plan: params.value });
    }
    case 'too_many_copies':
      return at(field);
    case 'expected_line':
      return at(field, 'off_the_grid');
    case 'named_twice': {
      const piece = String(params.name);
      return at(field, error, { piece: EVERY_CARD.includes(piece) ? cardName(piece) : planName(piece) });
    }
    case 'everyone_out':
    case 'placed_while_out':
    case 'nothing_to_drop':
      return at('phase');
    case 'inconsistent':
    case 'expected_number':
      return field?.endsWith('loose') ? at(field, 'too_many_loose') : at('phase', 'moment');
  }
  return undefined;
}
