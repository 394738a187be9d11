/** The questions that the board asks before a move is made, worded from the move's details. */
import type { Details } from '../shapes';
import { say, joinText } from '../text';

export type Option = [move: string, details: Details];

export interface Choice {
  label: string;
  moves: string[];
  /** The sparks that it gains; negative if it costs sparks. */
  sparks?: number;
  /** Whether auto-pass is switched on after the moves. */
  autoPass?: boolean;
}

export interface Offer {
  text: string;
  choices: Choice[];
  /** Whether it is asked even of a player who has switched confirmation off. */
  alwaysAsks: boolean;
  /** The placement to show on the grid meanwhile. */
  preview?: Details;
}

function placementText({ kind, cell, lines, ability, click_reason, sparks_lost }: Details): string {
  const click = click_reason && say(sparks_lost ? 'offer.click_lost' : 'offer.click', { sum: click_reason.sum });
  return joinText(
    say(`offer.${kind}`, { cell, parts: lines }),
    ability && say(`offer.${ability === 'up' || ability === 'down' ? 'grind' : ability}`),
    click,
  );
}

/** A cell may take a card in two ways: ground up or down, or covered with or without the fitter. */
export function placementOffer(options: [Option, ...Option[]], warnings: boolean): Offer {
  const [[, first]] = options;
  return {
    text: placementText(first),
    choices: options.map(([move, { kind, ability, number, cost }]) => ({
      label: say(`choice.${ability ?? kind}`, { number }),
      moves: [move],
      sparks: -cost,
    })),
    alwaysAsks: first.cost > 0 || first.ability !== undefined || (warnings && first.sparks_lost !== undefined),
    preview: first,
  };
}

function leftoversText(scraps: string[]): string {
  return say('offer.leftovers', { count: scraps.length, cards: 2 * scraps.length });
}

function leftoversOffer(scraps: string[], pass: Pick<Choice, 'moves' | 'autoPass'>): Offer {
  const scrapFirst = { ...pass, moves: [...scraps, ...pass.moves], sparks: scraps.length };
  return {
    text: leftoversText(scraps),
    choices: [
      { ...scrapFirst, label: say('choice.scrap_and_pass') },
      { ...pass, label: say('choice.just_pass') },
    ],
    alwaysAsks: true,
  };
}

export function autoPassOffer(scraps: string[]): Offer {
  return leftoversOffer(scraps, { moves: [], autoPass: true });
}

/** By days, a player who passes is not there when their turn comes round, so they decide about that now. */
export function passByDaysOffer(details: Details, warnsOfSparks: boolean): Offer {
  const scraps = details.scraps_for_points ?? [];
  const atRisk = warnsOfSparks ? (details.sparks_at_risk ?? 0) : 0;
  const label = say(scraps.length ? 'choice.scrap_and_stay_out' : 'choice.pass_round');
  const question = atRisk > 0 ? say('offer.at_risk', { count: atRisk }) : say('offer.pass_days');
  return {
    text: scraps.length ? leftoversText(scraps) : question,
    choices: [
      { label, moves: scraps, sparks: scraps.length, autoPass: true },
      { label: say('choice.pass_once'), moves: ['pass'] },
    ],
    alwaysAsks: true,
  };
}

export function passOffer(details: Details, isOut: boolean, warnsOfSparks: boolean): Offer {
  const pass = { label: say(isOut ? 'stay_out' : 'choice.pass'), moves: ['pass'] };
  const scraps = details.scraps_for_points ?? [];
  if (scraps.length) return leftoversOffer(scraps, { moves: ['pass'] });
  const atRisk = warnsOfSparks ? (details.sparks_at_risk ?? 0) : 0;
  const text = joinText(
    details.ends_round && say('offer.last_pass'),
    atRisk > 0 && say('offer.at_risk', { count: atRisk }),
  );
  return { text: text || say('offer.pass'), choices: [pass], alwaysAsks: atRisk > 0 };
}

export function purchaseOffer(buys: string, options: Option[]): Offer {
  const choices = options.map(([move, { cost }]) => ({
    label: say(cost ? 'choice.buy' : 'choice.free'),
    moves: [move],
    sparks: -cost,
  }));
  const designs = options.some(([, { ability }]) => ability);
  return { text: say(designs ? 'offer.free' : `offer.buy_${buys}`), choices, alwaysAsks: designs };
}

export function rejoinOffer({ cost }: Details): Offer {
  return {
    text: say('offer.rejoin'),
    choices: [{ label: say('rejoin'), moves: ['rejoin'], sparks: -cost }],
    alwaysAsks: false,
  };
}

export function scrapOffer([move, { cards, sparks_lost }]: Option): Offer {
  const choice = { label: say('choice.scrap'), moves: [move], sparks: sparks_lost ? 0 : 1 };
  return {
    text: say(sparks_lost ? 'offer.scrap_lost' : 'offer.scrap', { cards }),
    choices: [choice],
    alwaysAsks: true,
  };
}
