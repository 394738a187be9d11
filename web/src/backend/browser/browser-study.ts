/** The `StudyApi` of the engine in this browser. */
import { slipText, type GameRecord, type Perspective, type StudyApi } from '../study';
import type { RecordData } from './calls';
import type { Database } from './database';
import type { Engines } from './engine';
import { LocalReviewer } from './local-reviewer';

/** Well past the engine's limit, so that a file of any size is refused without being read. */
const MAX_READ_BYTES = 1 << 20;

export function perspectiveArguments(perspective: Perspective): [seat: number | null, cardsOpen: boolean] {
  return typeof perspective === 'number' ? [perspective, false] : [null, perspective === 'open'];
}

/** UTF-8 goes as text, which spares fetching the engine's decoder. UTF-16 can pass for UTF-8, but for its zeros. */
async function dataOf(record: GameRecord): Promise<RecordData> {
  if (typeof record === 'string') return record;
  const bytes = new Uint8Array(await record.slice(0, MAX_READ_BYTES).arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd') && !text.includes('\0')) return text;
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export function browserStudy({ play, search }: Engines, database: Database): StudyApi {
  const reviewer = new LocalReviewer(search, database);
  return {
    replay: async (record, perspective) =>
      play.call('replay', await dataOf(record), ...perspectiveArguments(perspective)),
    async line(record, extension) {
      const { move = null, outcomes = [], newMoves = 0 } = extension ?? {};
      return play.call('line', await dataOf(record), move, outcomes, !!extension, newMoves);
    },
    keptGame: (header, entries) => play.call('kept_game', header, entries),
    calculate: (game, question) => play.call('calculate', game, question),
    beginPractice: async (record, seat, autoForced) =>
      play.call('begin_practice', await dataOf(record), seat, autoForced),
    advancePractice: (saved, command) =>
      (command.kind === 'hint' ? search : play).call('advance_practice', saved, command),
    analyse: async (record) => search.call('analyse', await dataOf(record)),
    explain: async (record, move, insteadOf) => search.call('explain', await dataOf(record), move, insteadOf ?? null),
    continuations: async (record, played, better) => search.call('continuations', await dataOf(record), played, better),
    judgeAttempt: async (record, move, slip) =>
      search.call('judge_attempt', await dataOf(record), move, slip?.move ?? null, slip?.best ?? null),
    habits: async (record, seat, slips) => search.call('habits', await dataOf(record), seat, slips.map(slipText)),
    startReview: async (record, seat) => reviewer.start(await dataOf(record), seat),
    reviewProgress: (digest) => reviewer.progress(digest),
    puzzles: (game) => play.call('puzzles', game),
  };
}
