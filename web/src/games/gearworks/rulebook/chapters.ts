/** Gearworks' rules in order, each with its origin, its search terms and its examples. */
import { wording, type Chapter, type RulesConfig } from '../../rulebook';
import type { Reference } from '../shapes';
import { say } from '../text';
import { examples, opening } from './examples.json';

const TINKERERS = { painter: 'colour', grinder: 'number click', fitter: 'cover', designer: 'plan' };

export function chapters({ players, options, reference }: RulesConfig<Reference>): Chapter[] {
  const isSmall = options.grid === 'small';
  const { columns, rows, cells } = opening.grids[isSmall ? 'small' : 'full'];
  const { prices, points, rivals, plans, ...limits } = reference;
  const facts = {
    ...limits,
    ...prices,
    ...points,
    ...rivals[String(options.rival ?? 'normal')],
    players,
    cells,
    columns: columns.length,
    last: columns.at(-1),
    lines: columns.length + rows.length,
    dealt: opening.gear_cards,
    plans: plans.length,
  };
  const { chapter, rule, items } = wording(say, facts, examples);
  const [alone, together] = [{ isInPlay: players === 1 }, { isInPlay: players > 1 }];
  const seated = (options.tinkerers as string[] | undefined) ?? Object.keys(TINKERERS);
  const steps = ['tokens', ...(isSmall ? ['plans'] : []), 'opening', 'players', ...(players > 1 ? ['first'] : [])];

  return [
    chapter('setup', [
      rule('aim', 'printed', 'aim | win round amount'),
      rule('setup', players > 1 ? 'printed' : 'stand_in', 'setup | start players card amount who first', {
        variant: players === 1 ? 'solo' : players === 2 && !isSmall ? 'two' : undefined,
        list: { kind: 'checklist', items: items('setup', steps) },
      }),
      rule('components', 'printed', 'box | card part amount', {
        list: { kind: 'bullets', items: items('components', ['tokens', 'parts', 'cards', 'others']) },
      }),
      rule('grid', 'printed', 'small | grid players'),
      rule('plans', 'stand_in', 'plan | kind own deck', { isInPlay: !Array.isArray(options.contraptions) }),
      rule('hidden', 'printed', 'secret | hand card plan'),
      rule('discards', 'ruling', 'discards | secret card'),
      rule('deck', 'ruling', 'deck none | discards card plan shuffle'),
      rule('terms', 'described', 'terms'),
    ]),
    chapter('placing', [
      rule('turn', 'printed', 'turn | place card draw again'),
      rule('control', 'printed', 'control | place adjacent'),
      rule('column', 'printed', 'column colour | same place', { examples: ['column', 'same_colour'] }),
      rule('row', 'printed', 'row number | same order gap place colour', { examples: ['row', 'disorder'] }),
      rule('direction', 'ruling', 'direction | row order cover', { examples: ['turned'] }),
      rule('click', 'printed', 'click | spark gap adjacent again gain', {
        picture: 'spark',
        examples: ['click', 'no_click'],
      }),
      rule('cover', 'printed', 'cover | cost spark card'),
      rule('cover_click', 'ruling', 'cover click | spark gain', { examples: ['cover'] }),
      rule('cover_turn', 'ruling', 'cover again | place turn'),
      rule('covered', 'ruling', 'covered | cover colour count same card', { examples: ['covered'] }),
    ]),
    chapter('sparks', [
      rule('sparks', 'printed', 'spark | limit amount', { picture: 'spark' }),
      rule('scrap', 'printed', 'scrap | card spark gain'),
      rule('buy', 'printed', 'buy | draw card plan cost spark'),
      rule('free', 'printed', 'buy when | scrap now again spark turn'),
      rule('pass', 'printed', 'pass | must stuck control'),
      rule('rejoin', 'ruling', 'rejoin | pass again scrap buy cost place', together),
      rule('round_end', 'ruling', 'round end | everyone pass when rejoin last', together),
    ]),
    chapter('round', [
      rule('parts', 'printed', 'part | gain control nobody who', { picture: 'part' }),
      rule('build', 'printed', 'build | plan part half when'),
      rule('build_later', 'printed', 'build later | plan part half next'),
      rule('loose', 'printed', 'left part | later next round keep'),
      rule('next', 'printed', 'next round | keep hand card grid shuffle spark'),
      rule('hand_limit', 'printed', 'hand limit | card amount scrap plan'),
      rule('leader', 'printed', 'leader | first who next round tie start', together),
      rule('leader_tie', 'ruling', 'leader tie | spark same first part', together),
      rule('catch_up', 'printed', 'catch_up | spark leader gain last part'),
    ]),
    chapter('score', [
      rule('score', 'printed', 'score | end win plan spark left half amount count', {
        list: { kind: 'bullets', items: items('score', ['both', 'one', 'loose', 'spark', 'unbuilt']) },
        examples: ['whole', 'half'],
      }),
      rule('tie', 'printed', 'tie | score same win who', together),
      rule('tie_shared', 'ruling', 'tie kind | same still part', together),
    ]),
    chapter('tinkerers', [
      rule('tinkerers', 'printed', 'ability | unused spark again', { isInPlay: seated.some((who) => who !== 'none') }),
      ...Object.entries(TINKERERS).map(([who, terms]) =>
        rule(who, 'stand_in', `${who} | ability ${terms}`, { picture: who, isInPlay: seated.includes(who) }),
      ),
    ]),
    chapter('solo', [
      rule('rival', 'stand_in', 'rival | turn card draw', { picture: 'rival', ...alone }),
      rule('rival_cell', 'stand_in', 'rival place', alone),
      rule('rival_round', 'stand_in', 'rival score | round end pass part catch_up first', alone),
      rule('rival_tie', 'stand_in', 'rival tie | same score win', alone),
    ]),
  ];
}
