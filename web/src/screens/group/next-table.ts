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
import { corrections } from '../../common/options';
import { deckOption } from '../../practice/own-deck';
import type { Draft } from '../setup/draft.svelte';

/** Makes the draft what the last table was, as far as this game allows. A seat's own options stay as they are. */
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
  draft.restore(corrections(game, count, draft.options));
  [draft.shuffle, draft.turnSeconds, draft.byDays] = [last.shuffle, last.turn_seconds, last.by_days];
  draft.wantsRated = last.rated;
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
