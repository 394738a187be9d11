/** The race's rules in order, each with its origin, its search terms and its examples. */
import { wording, type Chapter, type Rule, type RulesConfig, type Source } from '../../rulebook';
import { effectsByRank, say } from '../text';
import type { RaceShapes } from '../types';
import { examples, opening } from './examples.json';

const DISTANCES_LISTED = 24;
/** What each face of the die touches on. */
const FACES = ['nothing', 'carrot', 'rank swap', 'refund take give', 'lettuce give', 'extra again'];

/** These rules, as those of an edition that may not be the reader's. */
function playedIf(isInPlay: boolean, rules: Rule[]): Rule[] {
  return rules.map((rule) => ({ ...rule, isInPlay }));
}

/** The origin of a printed rule, which is given in the words of this edition if there is one. */
const printedUnless = (edition?: string): Source => (edition ? 'variant' : 'printed');

export function chapters({ players, options, reference }: RulesConfig<RaceShapes['reference']>): Chapter[] {
  const { lettuce = 'flat', stuck = 'tortoise', finish = 'home' } = options as Record<string, string>;
  const [isPaired, hasDie, headStart] = [options.runners === 'two', options.hare !== 'passing', options.lettuces];
  const [two, passing] = [isPaired ? 'two' : undefined, hasDie ? undefined : 'passing'];
  const { starting_carrots, two_runners, costs, die } = reference;
  const carrots = isPaired ? two_runners.carrots : starting_carrots[players];
  const facts = {
    players,
    carrots,
    few: starting_carrots[2],
    many: starting_carrots.at(-1),
    lettuces: isPaired ? two_runners.lettuces : (headStart ?? opening.lettuces),
    cards: opening.carrot_cards.find((cards) => cards.reduce((sum, card) => sum + card) === carrots),
    pair_carrots: two_runners.carrots,
    pair_lettuces: two_runners.lettuces,
  };
  const { chapter, rule, items } = wording(say, facts, examples);
  const prices = costs
    .slice(1, DISTANCES_LISTED + 1)
    .map((cost, at) => say('book.cost.each', { distance: at + 1, cost }));
  const rolls = die.map((effects, at) => {
    // For all ranks: a reader who only searches has not said how many play.
    const rows = effectsByRank(effects, effects.length).map(
      ({ ranks, effect }) => `${ranks} · ${say(`die.${effect}`)}`,
    );
    const face = String(at + 1);
    return rule(`roll_${face}`, 'printed', `die ${face} | hare ${FACES[at]}`, {
      picture: face,
      list: { kind: 'bullets', items: rows },
    });
  });
  const atHome = (name: string): string[] => (finish === 'home' ? [name] : []);
  /** To a reader who plays with two runners, that goes without saying. */
  const aboutPairs = (term: string): string => (isPaired ? `${term} | pair` : `pair ${term} |`);
  const steps = [
    isPaired ? 'pairs' : 'runners',
    headStart ? 'cards_by_seat' : 'cards',
    'carrots',
    hasDie ? 'bank' : 'bank_only',
    'first',
  ];

  return [
    chapter('setup', [
      rule('aim', printedUnless(two), 'aim | win', { variant: two, picture: 'home' }),
      rule('setup', printedUnless(two), 'setup | start players carrot lettuce amount who first', {
        variant: two,
        picture: 'start',
        list: { kind: 'checklist', items: items('setup', steps) },
      }),
      rule('head_start', 'variant', 'handicap | lettuce setup', { isInPlay: !!headStart, picture: 'lettuce' }),
      rule('components', 'printed', 'box | card amount players', {
        list: { kind: 'bullets', items: items('components', ['board', 'runners', 'lettuces', 'carrots']) },
      }),
      rule('open', 'printed', 'secret | carrot card'),
      rule('bank', 'ruling', 'bank | carrot card none stuck'),
      rule('board', 'ruling', 'board | number'),
      rule('terms', 'described', 'terms | eat carrot'),
    ]),
    chapter(
      'two',
      playedIf(isPaired, [
        rule('two', 'variant', 'pair | players setup move turn'),
        rule('two_lettuce', 'variant', 'pair lettuce | eat move must'),
        rule('two_rank', 'ruling', 'pair rank | count taken'),
        rule('two_payout', 'ruling', 'pair number | take hare again stay'),
        rule('two_carrot', 'ruling', 'pair carrot | take give'),
        rule('two_stuck', 'ruling', 'pair stuck | restart none'),
      ]),
    ),
    chapter('turn', [
      rule('turn', printedUnless(passing), 'turn | move', { variant: passing }),
      rule('pass', 'printed', 'pass stay | must move turn'),
      rule('move', 'printed', 'move | forward limit far'),
      rule('jump', 'printed', 'skip runner | move forward', { examples: ['move'] }),
      rule('cost', 'printed', 'cost | move carrot amount far', { list: { kind: 'table', items: prices } }),
      rule('taken', 'printed', 'taken | runner move', { examples: ['taken'] }),
      rule('rank', 'printed', 'rank | tie count finished'),
      rule('stuck', stuck === 'restart' ? 'printed' : 'described', 'stuck | none carrot move restart', {
        variant: stuck,
        examples: stuck === 'tortoise' && !isPaired ? ['stuck'] : [],
      }),
      rule('restart', 'ruling', 'restart | start back now move lettuce'),
    ]),
    chapter('squares', [
      rule('number', 'printed', 'number | rank take when now carrot arrive', {
        picture: 'number',
        examples: ['number'],
      }),
      rule('lettuce', lettuce === 'rank' ? 'printed' : 'described', 'lettuce | eat carrot take amount rank', {
        variant: lettuce,
        picture: 'lettuce',
        examples: [`eat_${lettuce}`],
      }),
      rule('lettuce_leave', 'printed', 'lettuce now | eat move stay again turn must when', { examples: ['eat_first'] }),
      rule('lettuce_none', 'printed', 'lettuce none | move arrive', { examples: ['no_lettuce'] }),
      rule('carrot', 'printed', 'carrot | stay take give eat again turn arrive now', {
        picture: 'carrot',
        examples: ['take'],
      }),
      rule('tortoise', 'printed', 'tortoise back | take carrot amount again cost move now', {
        picture: 'tortoise',
        examples: ['back'],
      }),
      rule('tortoise_taken', 'printed', 'tortoise back taken | move runner', { examples: ['back_taken'] }),
      rule('tortoise_skip', 'ruling', 'tortoise back skip | taken next far', {
        variant: stuck,
        examples: ['back_skip'],
      }),
      rule('tortoise_forward', 'printed', 'tortoise forward | move arrive', { examples: ['forward'] }),
    ]),
    chapter(
      'die',
      playedIf(hasDie, [
        rule('hare', 'printed', 'hare | die when rank arrive', { picture: 'hare' }),
        ...rolls,
        rule('die_move', 'ruling', 'die move | cost take tortoise hare again carrot back'),
        rule('die_next', 'ruling', 'die next | move turn lettuce number eat arrive'),
        rule('die_blocked', 'ruling', 'die 3 taken | skip start tortoise lettuce', { examples: ['drop'] }),
        rule('die_impossible', 'ruling', 'die none | 2 3 stuck behind runner stay'),
        rule('die_finish', 'ruling', 'die finish | 3', { variant: two }),
        rule('die_extra', 'ruling', '6 must | die extra pass again refund turn'),
      ]),
    ),
    chapter(
      'passing',
      playedIf(!hasDie, [
        rule('passing', 'variant', 'hare no_die | take cost carrot skip arrive', {
          picture: 'hare',
          examples: ['not_passed', 'passed'],
        }),
        rule('passing_past', 'ruling', 'went_past | hare no_die back restart count'),
        rule('passing_short', 'ruling', 'went_past none | hare no_die cost carrot stuck'),
        rule('championship', 'variant', 'championship | no_die'),
      ]),
    ),
    chapter('finish', [
      rule('finish', 'printed', 'finish | carrot amount limit rank exact win stones', {
        variant: finish,
        picture: 'home',
        examples: atHome('home'),
        isInPlay: !isPaired,
      }),
      rule('two_finish', 'variant', `${aboutPairs('finish')} carrot lettuce amount limit first`, {
        picture: 'home',
        isInPlay: isPaired,
      }),
      rule('finish_carrots', printedUnless(two), 'excess carrot | finish left give', {
        variant: two,
        examples: isPaired ? [] : atHome('too_rich'),
      }),
      rule('finish_lettuce', printedUnless(two ?? passing), 'finish lettuce | left give', { variant: two ?? passing }),
      rule('stones', 'ruling', 'stones | far amount', { isInPlay: finish === 'stones' }),
      rule('end', 'printed', 'end | last when finish finished', { isInPlay: !isPaired }),
      ...playedIf(isPaired, [
        rule('two_end', 'variant', `${aboutPairs('end')} win when`),
        rule('two_lead', 'ruling', 'pair lead | tie end who'),
      ]),
    ]),
  ];
}
