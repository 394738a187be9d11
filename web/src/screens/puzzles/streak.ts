/** The days on which the player solved a puzzle of the day. A day is a date on the device's calendar: 2027-01-31. */
import { backend } from '../../backend/backend';

const KIND = 'daily_puzzles';
const DAY_MS = 24 * 3600 * 1000;

export interface Streak {
  /** How many days in a row, up to today or, while today's puzzle is still open, up to yesterday. */
  days: number;
  /** The games whose puzzle is solved today. */
  solvedToday: string[];
  /** The games whose puzzle can't count today, since its answer was shown first. */
  shownToday: string[];
}

export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** How many days a date is after 1970-01-01. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export async function loadStreak(): Promise<Streak> {
  const results = Object.entries(await backend.progress.load<boolean>(KIND)).map(([id, isSolved]) => {
    const [day = '', game = ''] = id.split(' ');
    return { day, game, isSolved };
  });
  const numbers = new Set(results.filter(({ isSolved }) => isSolved).map(({ day }) => dayNumber(day)));
  const now = today();
  const last = dayNumber(now) - (numbers.has(dayNumber(now)) ? 0 : 1);
  let days = 0;
  while (numbers.has(last - days)) days++;
  const gamesToday = (isSolved: boolean): string[] =>
    results.filter((each) => each.day === now && each.isSolved === isSolved).map(({ game }) => game);
  return { days, solvedToday: gamesToday(true), shownToday: gamesToday(false) };
}

/** Keeps whether a day's puzzle was solved or its answer shown. Whichever came first stands. */
export async function markDay(day: string, game: string, result: 'solved' | 'shown'): Promise<void> {
  const id = `${day} ${game}`;
  if (!(id in (await backend.progress.load(KIND)))) await backend.progress.save(KIND, id, result === 'solved');
}
