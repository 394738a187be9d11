/** The messages of src/hanpan/locales, with the formats that catalog.py describes. */
import { isParticle, listed, ordinal, withHonorific, withParticle } from './grammar';
import { changeSettings, settings, type Language } from './settings.svelte';

export type Params = Readonly<Record<string, unknown>>;

const files = import.meta.glob<Record<string, string>>('$locales/*/*.json', { import: 'default' });
const wanted: string[] = [];
const spellings: Record<string, (number: number) => number> = {};
const catalogs: Record<Language, Map<string, string>> = { en: new Map(), ko: new Map() };
/** By `LANGUAGE/NAME`. */
const isLoaded: Record<string, boolean> = {};

/** Takes in the messages of the file `LANGUAGE/NAME.json`, which is then never fetched. */
export function addMessages(file: string, messages: Record<string, string>): void {
  const catalog = catalogs[file.split('/')[0] as Language];
  for (const [key, message] of Object.entries(messages)) catalog.set(key, message);
  isLoaded[file] = true;
}

async function load(language: Language, names: string[]): Promise<void> {
  const missing = names.map((name) => `${language}/${name}`).filter((file) => !isLoaded[file]);
  const readerOf = (file: string) => Object.entries(files).find(([path]) => path.endsWith(`/${file}.json`))?.[1];
  const found = await Promise.all(missing.map((file) => readerOf(file)?.()));
  missing.forEach((file, index) => addMessages(file, found[index] ?? {}));
}

/** Loads the files `NAME.json`, now and whenever the language changes. */
export function loadMessages(...names: string[]): Promise<void> {
  wanted.push(...names.filter((name) => !wanted.includes(name)));
  return load(settings.language, names);
}

export function loadGameMessages(game: string): Promise<void> {
  return loadMessages(game, `${game}.page`);
}

export async function setLanguage(language: Language): Promise<void> {
  await load(language, wanted);
  changeSettings({ language });
}

function find(key: string, count?: unknown): string | undefined {
  const catalog = catalogs[settings.language];
  const plural = count === 1 && settings.language === 'en' ? 'one' : 'other';
  return (typeof count === 'number' ? catalog.get(`${key}_${plural}`) : undefined) ?? catalog.get(key);
}

export function has(key: string): boolean {
  return find(key, 2) !== undefined;
}

/**
 * The message under `key`, filled in. It follows the language reactively.
 *
 * All placeholders are filled in one pass, so a player's name such as "{{other}}" is never read as one.
 */
export function t(key: string, params: Params = {}): string {
  if (!has(key)) console.error(`No message: ${key}`);
  const message = find(key, params.count) ?? key;
  return message.replace(/\{\{(.+?)\}\}/g, (_, placeholder: string) => {
    const [name = '', ...formats] = placeholder.split(',').map((part) => part.trim());
    if (!(name in params)) console.error(`No ${name} for the message ${key}`);
    return formats.reduce(formatted, [spelt(name, params[name])].flat().map(String)).join(', ');
  });
}

/** From now on, every message shows the number in a parameter of this name as `spelling` has it. */
export function respell(param: string, spelling: (number: number) => number): void {
  spellings[param] = spelling;
}

function spelt(param: string, value: unknown): unknown {
  return typeof value === 'number' ? (spellings[param]?.(value) ?? value) : value;
}

function formatted(items: string[], format: string): string[] {
  if (isParticle(format)) return [withParticle(items.join(', '), format)];
  if (format === 'and' || format === 'or') return [listed(items, settings.language, format)];
  if (format === 'nim') return items.map((item) => withHonorific(item, botNames()));
  if (format === 'ordinal') return items.map((item) => ordinal(Number(item), settings.language));
  if (format === 'level') return items.map(levelText);
  const prefix = /^word\(of: *(.+)\)$/.exec(format)?.[1];
  return items.map((item) => t(`${prefix}.${item}`));
}

function levelText(bot: string): string {
  return find(`page.level.${bot}`) ?? t('page.level.numbered', { number: bot.replace(/^level/, '') });
}

function botNames(): string[] {
  return [...catalogs[settings.language].keys()].filter((key) => key.startsWith('table.bot.')).map((key) => t(key));
}

/** A rank or a place: 3rd, 3위. */
export function nth(number: number): string {
  return ordinal(number, settings.language);
}

interface ToldEvent {
  type: string;
  rev?: number;
  bot?: string;
  former_names?: (string | null)[];
}

/** Each event's message. The first of a move says so if a bot chose it in place of the player that it names. */
export function eventTexts(prefix: string, events: ToldEvent[], seats: readonly { name: string }[]): string[] {
  return events.map((event, index) => {
    const text = eventText(prefix, event, seats);
    return event.bot && events[index - 1]?.rev !== event.rev ? t('page.log.by_bot', { text, level: event.bot }) : text;
  });
}

/** An event as a message, with the seats in it named after those who held them at the time, and their pieces by letter. */
export function eventText(prefix: string, event: ToldEvent, seats: readonly { name: string }[]): string {
  const params: Record<string, unknown> = { ...event };
  for (const [key, letter] of Object.entries({ seat: params.letter, other: params.other_letter })) {
    const seat = params[key];
    if (typeof seat !== 'number') continue;
    const name = event.former_names?.[seat] ?? seats[seat]?.name;
    params[key] = letter ? t(`${prefix}.lettered`, { name, letter }) : name;
  }
  const lettered = `${prefix}.lettered.event.${event.type}`;
  return t(params.letter && has(lettered) ? lettered : `${prefix}.event.${event.type}`, params);
}
