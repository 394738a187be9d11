/** The line above the hand: what to do now or, while others play, what they just did. */
import { eventTexts } from '$kit/i18n.svelte';
import type { BuildDraft } from '../round-end/build-draft.svelte';
import { latestMove } from '../history';
import { myPlayer } from '../pieces';
import type { Props } from '../shapes';
import { say, joinText } from '../text';
import type { Turn } from './turn.svelte';

export function promptText(board: Props, turn: Turn, draft: BuildDraft): string {
  const { scene } = board;
  const told = eventTexts('gearworks', latestMove(scene.log), scene.seats);
  const advice = board.mode === 'play' && !board.handHidden ? adviceText(board, turn, draft) : '';
  return turn.offer?.text || turn.note || board.prompt || advice || joinText(...told);
}

function adviceText({ scene, order, orderState, hasMoved, details }: Props, turn: Turn, draft: BuildDraft): string {
  const me = myPlayer(scene);
  if (!me) return '';
  if (turn.excess && turn.unknown.card) return say('unknown.drop', { count: turn.excess });
  if (turn.excess) return say('prompt.drop', { count: turn.excess });
  if (scene.view.phase === 'build' && me.parts.length) {
    if (hasMoved) return '';
    if (order) return say(`prompt.${orderState ?? 'ready'}`);
    if (turn.unknown.plan) return say('unknown.build');
    if (!draft.plans.length) return say('prompt.nothing_to_build');
    return draft.points === draft.best ? say('prompt.best') : say('prompt.worse', { count: draft.best - draft.points });
  }
  if (scene.turn !== scene.me || scene.view.phase !== 'play' || turn.busy || order) return '';
  if (turn.scrapping) return say('scrap.choose');
  if (me.out) return say('rejoin' in details ? 'prompt.out' : 'prompt.out_for_good');
  if (scene.view.placed) return say(scene.log.at(-1)?.type === 'clicked' ? 'prompt.clicked' : 'prompt.placed');
  if (turn.card) return say(Object.keys(turn.fits(turn.card)).length ? 'prompt.cell' : 'prompt.no_cell');
  if (turn.unknown.card) return say('unknown.place');
  if (!turn.options((move) => !!move.cell).length) return say('prompt.stuck');
  if (me.sparks === scene.reference.most_sparks) return say('prompt.full');
  // Against the Rival it is always the player's turn, so advice would always hide the Rival's move.
  return scene.log.at(-1)?.type.startsWith('rival_') ? '' : say('prompt.card');
}
