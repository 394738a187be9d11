/** A group's next table, on the set-up screen. */
import { t } from '$kit/i18n.svelte';
import { toast } from '$kit/notices.svelte';
import { router } from '$kit/router.svelte';
import { backend } from '../../backend/backend';
import { Refused } from '../../backend/errors';
import type { LastTable, NextTable } from '../../backend/groups';
import type { GameInfo, NewTable } from '../../backend/types';
import { nearestBot } from '../../common/bots';
import { failureText } from '../../common/failures';
import { corrections, isSameByDefault } from '../../common/options';
import { deckOption } from '../../practice/own-deck';
import type { Draft } from '../setup/draft.svelte';

/** Makes the draft what the last table was, as far as this game allows. */
export function prefill(draft: Draft, game: GameInfo, last: LastTable): void {
  const { bots, companions, options } = last;
  const friends = Math.max(bots.filter((bot) => !bot).length - companions.length - 1, companions.length ? 0 : 1);
  const others = [
    ...companions.map((name) => ({ holder: 'me', name })),
    ...Array.from({ length: friends }, () => ({ holder: 'open', name: '' })),
    ...bots.flatMap((bot) => (bot ? [{ holder: nearestBot(bot), name: '' }] : [])),
  ];
  const count = game.players.find((players) => players > others.length) ?? Math.max(...game.players);
  draft.resize(count);
  draft.seats.slice(1).forEach((seat, index) => Object.assign(seat, others[index]));

  const deck = options[deckOption(game)?.name ?? ''];
  if (Array.isArray(deck)) draft.deck = deck;
  const kept = draft.tableOptions.filter(({ name, values }) => values.includes(String(options[name])));
  draft.restore(Object.fromEntries(kept.map(({ name }) => [name, options[name]])));
  restorePicks(draft, game, last);
  draft.restore(corrections(game, count, draft.options));
  [draft.shuffle, draft.turnSeconds, draft.byDays] = [last.shuffle, last.turn_seconds, last.by_days];
  draft.wantsRated = last.rated;
}

/** Gives each seat what its holder had. Friends sit as they come, so of several none gets a head start. */
function restorePicks(draft: Draft, game: GameInfo, { options, option_holders }: LastTable): void {
  const holders = draft.seats.map(({ holder }, seat) =>
    seat === draft.mine ? 'me' : holder === 'me' ? 'companion' : holder === 'open' ? 'friend' : 'bot',
  );
  const hasOneFriend = [holders, option_holders].every((all) => all.filter((by) => by === 'friend').length === 1);
  for (const option of game.options.filter(({ per_seat }) => per_seat)) {
    const values = options[option.name];
    if (!Array.isArray(values)) continue;
    for (const holder of new Set(holders)) {
      if (holder === 'friend' && isSameByDefault(option) && !hasOneFriend) continue;
      const had = values.filter((_, seat) => option_holders[seat] === holder).map(String);
      for (const seat of draft.seats.filter((_, index) => holders[index] === holder)) {
        const value = had.shift();
        if (value) draft.pick(seat, option, value);
      }
    }
  }
}

/** Creates the table and goes there, or to one that another member has set up meanwhile. */
export async function goToGroupTable({ group, seen }: NextTable, table: NewTable): Promise<void> {
  const api = backend.groups?.at(group.link);
  if (!api) return;
  try {
    const { id, called } = await api.createTable({ ...table, auto_forced: true }, seen);
    if (!table.seats.includes('open')) await backend.table(id).start();
    router.go(`t/${id}`);
    if (called !== 0) toast(called ? t('group.next.called', { count: called }) : t('group.next.not_called'));
  } catch (failure) {
    if (!(failure instanceof Refused) || failure.refusal.error !== 'group_has_table') throw failure;
    router.go(`t/${failure.refusal.params.table}`);
    toast(failureText(failure));
  }
}
