/** The rules page's address: `rules/GAME?players=2&OPTION=VALUE#RULE`. What is as usual is left out. */
import type { GameInfo } from '../backend/types';
import { usualPlayerCount } from '../common/catalogue';
import { corrections, valuesFor } from '../common/options';
import type { GameConfig } from './GameConfigForm.svelte';

/** Of these options, the ones that the reader can choose with so many players, where they differ from the default. */
function chosen(info: GameInfo, players: number, valueOf: (name: string) => unknown): [string, string][] {
  return info.options
    .filter(({ per_seat, solo_only }) => !per_seat && (!solo_only || players === 1))
    .flatMap(({ name, values }) =>
      values.slice(1).flatMap((value): [string, string][] => (value === valueOf(name) ? [[name, value]] : [])),
    );
}

export function rulesPath(info: GameInfo, { players, options }: GameConfig, rule = ''): string {
  const query = new URLSearchParams(players === usualPlayerCount(info) ? {} : { players: String(players) });
  for (const [name, value] of chosen(info, players, (name) => options[name])) query.set(name, value);
  return `rules/${info.id}${String(query) && `?${query}`}${rule && `#${rule}`}`;
}

/** The usual number of players, unless one of these options needs another. */
function playersFor(info: GameInfo, valueOf: (name: string) => string): number {
  const allows = (players: number) =>
    info.options.every((option) => {
      const value = valueOf(option.name);
      const isAllowed = valuesFor(option, players).includes(value) && (!option.solo_only || players === 1);
      return isAllowed || !option.values.slice(1).includes(value);
    });
  return [usualPlayerCount(info), ...info.players].find(allows) ?? usualPlayerCount(info);
}

/** What the game doesn't have gives way to the usual. A chat app may have added a full stop to the end. */
export function readAddress(info: GameInfo, { search, hash }: URL | Location): { config: GameConfig; rule: string } {
  const query = new URLSearchParams(search);
  const word = (text: string | null): string => /^\w+/.exec(text ?? '')?.[0] ?? '';
  const valueOf = (name: string) => word(query.get(name));
  const usual = query.has('players') ? usualPlayerCount(info) : playersFor(info, valueOf);
  const players = info.players.find((count) => String(count) === valueOf('players')) ?? usual;
  const asked = Object.fromEntries(chosen(info, players, valueOf));
  const options = { ...asked, ...corrections(info, players, asked) };
  return { config: { players, options }, rule: word(hash.slice(1)) };
}
