/** A game in an address: a table's id, or a whole record. It is in the fragment, which no server's log sees. */
import { currentPath } from '$kit/address';
import { t } from '$kit/i18n.svelte';
import { backend } from '../backend/backend';
import { Refused } from '../backend/errors';
import type { PlayerWithFigure } from '../backend/types';
import { mayAnalyse } from '../table/seats';
import { readFragment, writeFragment, type Fragment, type Source, type Spot } from './fragment';

export type { Source };

export interface Linked extends Fragment {
  record: Blob;
  /** A table's players, who have their figures, and as bots a name in each language. */
  players?: PlayerWithFigure[];
  /** The seats that this device has at that table. */
  mySeats?: number[];
}

export function sourceOf(record: string): Source {
  return { record: new TextEncoder().encode(record) };
}

export function linkTo(path: string, source: Source, spot: Spot = {}): string {
  return `${path}#${writeFragment(source, spot)}`;
}

/** What this page's address holds, if anything. */
export async function linkedGame(): Promise<Linked | undefined> {
  if (!location.hash) return undefined;
  const fragment = readFragment(location.hash.slice(1), currentPath() === 'review');
  if (!fragment) throw new Refused({ error: 'link_damaged', params: {}, message: t('error.link_damaged') });
  const { source } = fragment;
  if ('record' in source) return { ...fragment, record: new Blob([source.record]) };
  const api = backend.table(source.table);
  const current = await api.get();
  if (!mayAnalyse(current))
    throw new Refused({ error: 'game_under_way', params: {}, message: t('page.analyse.after_game') });
  return { ...fragment, record: await api.record(), players: current.seats, mySeats: current.my_seats };
}
