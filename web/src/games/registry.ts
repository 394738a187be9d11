/** Finds the games: each is a folder here, named by its id. */
import { loadGameMessages, loadMessages } from '$kit/i18n.svelte';
import { remembered } from '$kit/remembered';
import type { Component } from 'svelte';
import type { Deck, Game, HabitThemes, Keeper, ScorePad, Study, Tool } from './contract';
import type { Rulebook } from './rulebook';

const games = import.meta.glob<Game>('./*/index.ts', { import: 'default' });
const studies = import.meta.glob<Study>('./*/study.ts', { import: 'default' });
const rulebooks = import.meta.glob<Rulebook>('./*/rulebook/index.ts', { import: 'default' });
const tools = import.meta.glob<Tool[]>('./*/tools.ts', { import: 'default' });
const scorePads = import.meta.glob<ScorePad>('./*/score-pad.ts', { import: 'default' });
const decks = import.meta.glob<Deck>('./*/deck.ts', { import: 'default' });
const keepers = import.meta.glob<Keeper>('./*/keeper.ts', { import: 'default' });
const habitThemes = import.meta.glob<HabitThemes>('./*/habit-themes.ts', { import: 'default' });
const covers = import.meta.glob<Component>('./*/Cover.svelte', { import: 'default' });

export const loadGame = remembered(async (id: string): Promise<Game> => {
  const load = games[`./${id}/index.ts`];
  if (!load) throw new Error(`The page has no board for ${id}.`);
  const [game] = await Promise.all([load(), loadGameMessages(id)]);
  return game;
});

export async function loadStudy(id: string): Promise<Study> {
  const load = studies[`./${id}/study.ts`];
  if (!load) throw new Error(`The page can't teach ${id}.`);
  const [study] = await Promise.all([load(), loadMessages(`${id}.study`)]);
  return study;
}

export async function loadRulebook(id: string): Promise<Rulebook> {
  const load = rulebooks[`./${id}/rulebook/index.ts`];
  if (!load) throw new Error(`The page has no rules for ${id}.`);
  const [book] = await Promise.all([load(), loadMessages('rules', `${id}.book`)]);
  return book;
}

export async function loadTools(id: string): Promise<Tool[]> {
  return (await tools[`./${id}/tools.ts`]?.()) ?? [];
}

export async function loadScorePad(id: string): Promise<ScorePad | undefined> {
  const [pad] = await Promise.all([scorePads[`./${id}/score-pad.ts`]?.(), loadMessages(`${id}.score`, 'analysis')]);
  return pad;
}

export async function loadDeck(id: string): Promise<Deck | undefined> {
  const [deck] = await Promise.all([decks[`./${id}/deck.ts`]?.(), loadMessages(`${id}.deck`)]);
  return deck;
}

export async function loadKeeper(id: string): Promise<Keeper | undefined> {
  const [keeper] = await Promise.all([keepers[`./${id}/keeper.ts`]?.(), loadMessages(`${id}.keeper`, `${id}.study`)]);
  return keeper;
}

export async function loadHabitThemes(id: string): Promise<HabitThemes> {
  const messages = loadMessages(`${id}.slips`, `${id}.review`);
  const [themes] = await Promise.all([habitThemes[`./${id}/habit-themes.ts`]?.(), messages]);
  return themes ?? {};
}

export async function loadCover(id: string): Promise<Component | undefined> {
  return covers[`./${id}/Cover.svelte`]?.();
}
