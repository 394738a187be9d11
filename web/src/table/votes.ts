/** What a vote says to this device's players. */
import { t } from '$kit/i18n.svelte';
import type { Entry, Table, Vote } from '../backend/types';
import { isByDays } from '../common/time';
import { entryText, gameEvents } from './log';
import { seatsOf } from './seats';

/** Whether the vote would give a bot the seat of someone on this device. */
export function isAboutMe(vote: Vote, table: Table): boolean {
  return vote.kind === 'replace' && Boolean(seatsOf(table)[vote.seat]?.isMine);
}

/** The time to object, where that is what matters, and else the time until the vote expires. */
export function secondsShown(vote: Vote, table: Table): number {
  const matters = isAboutMe(vote, table) || String(vote.waiting_for) === String(vote.seat);
  return (matters ? vote.seconds_to_object : null) ?? vote.seconds_left;
}

function questionKey(vote: Vote, table: Table): string {
  if (isAboutMe(vote, table)) return 'page.vote.replace_me';
  if (vote.kind !== 'replace') return `page.vote.${vote.kind}`;
  if (isByDays(table)) return table.settings.turn_seconds ? 'page.vote.replace_timed_out' : 'page.vote.replace_week';
  return table.seats[vote.seat]?.connected ? 'page.vote.replace_idle' : 'page.vote.replace';
}

/** A text about a bot for this seat, with what that costs its player if the game is rated. */
export function withStakes(text: string, table: Table, seat: number): string {
  return table.settings.rated ? `${text} ${t('page.rated.replace', { name: table.seats[seat]?.name })}` : text;
}

export function voteText(vote: Vote, table: Table, log: Entry[]): string {
  const seats = seatsOf(table);
  const undone = gameEvents(log).find(({ rev }) => rev === vote.from_rev);
  const move = undone ? entryText(undone, table.game, seats) : vote.move;
  const asked = t(questionKey(vote, table), { name: vote.name, seat: seats[vote.seat]?.name, move });
  const question = vote.kind === 'replace' ? withStakes(asked, table, vote.seat) : asked;
  if (vote.can_answer) return question;
  return `${question} ${t('page.vote.waiting', { names: vote.waiting_for.map((seat) => seats[seat]?.name) })}`;
}
