/** The `StudyApi` of a Hanpan server. */
import type { Client } from 'openapi-fetch';
import type { paths } from '../schema';
import { slipText, type GameRecord, type Perspective, type StudyApi } from '../study';
import { dataOf } from './http';

export function perspectiveQuery(perspective: Perspective): { seat?: number; open: boolean } {
  return typeof perspective === 'number' ? { seat: perspective, open: false } : { open: perspective === 'open' };
}

export function serverStudy({ GET, POST }: Client<paths>, fetch: (request: Request) => Promise<Response>): StudyApi {
  /** A record is sent as the raw body, which the OpenAPI description leaves out. */
  const upload = (body: GameRecord) => ({ fetch: (request: Request) => fetch(new Request(request, { body })) });

  return {
    replay: (record, perspective) =>
      dataOf(POST('/api/ui/replay', { ...upload(record), params: { query: perspectiveQuery(perspective) } })),
    line(record, extension) {
      const { move, outcomes, newMoves } = extension ?? {};
      const query = { move, outcomes, only_new: !!extension, new_moves: newMoves };
      return dataOf(POST('/api/ui/replay/line', { ...upload(record), params: { query } }));
    },
    keptGame: (header, entries) => dataOf(POST('/api/ui/replay/kept', { body: { header, entries } })),
    calculate: (game, question) =>
      dataOf(POST('/api/ui/study/calculation', { body: { game, question: { ...question } } })),
    beginPractice: (record, seat, auto_forced) =>
      dataOf(POST('/api/ui/study/practice', { ...upload(record), params: { query: { seat, auto_forced } } })),
    advancePractice: (saved, command) => dataOf(POST('/api/ui/study/practice/commands', { body: { saved, command } })),
    analyse: (record) => dataOf(POST('/api/ui/study/analysis', upload(record))),
    explain: (record, move, instead_of) =>
      dataOf(POST('/api/ui/study/explanation', { ...upload(record), params: { query: { move, instead_of } } })),
    continuations: (record, played, better) =>
      dataOf(POST('/api/ui/study/continuations', { ...upload(record), params: { query: { played, better } } })),
    judgeAttempt: (record, move, slip) =>
      dataOf(
        POST('/api/ui/study/attempt', {
          ...upload(record),
          params: { query: { move, slip: slip?.move, better: slip?.best } },
        }),
      ),
    habits: (record, seat, slips) =>
      dataOf(
        POST('/api/ui/study/habits', { ...upload(record), params: { query: { seat, slips: slips.map(slipText) } } }),
      ),
    startReview: (record, seat) =>
      dataOf(POST('/api/ui/study/reviews', { ...upload(record), params: { query: { seat } } })),
    reviewProgress: (digest) => dataOf(GET('/api/ui/study/reviews/{digest}', { params: { path: { digest } } })),
    puzzles: (game) => dataOf(GET('/api/ui/study/puzzles/{game}', { params: { path: { game } } })),
  };
}
