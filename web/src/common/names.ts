import { t } from '$kit/i18n.svelte';
import type { Player } from '../backend/types';

/** `seat` numbers a player whom a record doesn't name. */
export function nameOf(player: Player, seat = 0): string {
  if (!player.name_key) return player.name ?? t('page.seat.open');
  return numbered(t(player.name_key, { number: seat + 1 }), player.name_number);
}

/** A bot's name, with the number that tells it from another of that name, if it has one. */
export function numbered(name: string, number: unknown): string {
  return typeof number === 'number' ? `${name} ${number}` : name;
}

export function gameName(id: string): string {
  return t(`game.${id}`);
}
