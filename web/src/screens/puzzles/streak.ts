/** The days on which the player solved a puzzle of the day. A day is a date on the device's calendar: 2027-01-31. */
import { backend } from '../../backend/backend';

const KIND = 'daily_puzzles';
const DAY_MS = 24 * 3600 * 1000;

export interface Streak {
  /** How many days in a row, up to today or, while today's puzzle is still open, up to yesterday. */
  days: number;
  /** The games whose puzzle is solved today. */
  solvedToday: string[];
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
  const solved = Object.keys(await backend.progress.load(KIND)).map((id) => id.split(' '));
  const numbers = new Set(solved.map(([day = '']) => dayNumber(day)));
  const now = today();
  const last = dayNumber(now) - (numbers.has(dayNumber(now)) ? 0 : 1);
  let days = 0;
  while (numbers.has(last - days)) days++;
  return { days, solvedToday: solved.flatMap(([day, game = '']) => (day === now ? [game] : [])) };
}

export function markDaySolved(day: string, game: string): Promise<boolean> {
  return backend.progress.save(KIND, `${day} ${game}`, true);
}
