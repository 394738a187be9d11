/** The `Backend` of a page that a Hanpan server has served. The guest's credential is a cookie. */
import { settings } from '$kit/settings.svelte';
import { urlOf } from '$kit/url';
import createClient from 'openapi-fetch';
import type { Backend, TableApi } from '../backend';
import type { paths } from '../schema';
import { takeEmbedded } from './embedded';
import { dataOf, serverFetch, type AskPassword } from './http';
import { serverGroups } from './server-groups';
import { serverPerson } from './server-person';
import { perspectiveQuery, serverStudy } from './server-study';
import { socketUrl, TableSocket } from './socket';

export function serverBackend(askPassword: AskPassword, becomeGuest: () => Promise<unknown>): Backend {
  const fetch = serverFetch(askPassword);
  const client = createClient<paths>({ baseUrl: urlOf('').href, fetch });
  const { GET, POST } = client;
  const catalogue = async () => takeEmbedded('catalogue') ?? dataOf(GET('/api/ui/games'));

  function table(id: string): TableApi {
    const path = { table_id: id };
    const params = { path };
    const publicPath = `api/tables/${encodeURIComponent(id)}`;
    const forSeat = (seat: number | null) => ({ path, query: { seat } });
    return {
      id,
      connect(listener, viewer) {
        const embedded = takeEmbedded('table');
        const isThisView = embedded?.id === id && viewer === undefined;
        return new TableSocket(socketUrl(id), listener, viewer, isThisView ? embedded : undefined);
      },
      get: (seat) =>
        dataOf(GET('/api/tables/{table_id}', { params: { path, query: { seat, since: Number.MAX_SAFE_INTEGER } } })),
      earlierEvents: (until) => dataOf(GET('/api/ui/tables/{table_id}/events', { params: { path, query: { until } } })),

      join: (name) => dataOf(POST('/api/tables/{table_id}/join', { params, body: { name } })),
      start: () => dataOf(POST('/api/tables/{table_id}/start', { params })),
      assignSeat: (number, holder, removes = false) =>
        dataOf(
          POST('/api/ui/tables/{table_id}/seats/{number}', {
            params: { path: { ...path, number } },
            body: { holder, removes },
          }),
        ),
      leave: (seat) => dataOf(POST('/api/ui/tables/{table_id}/leave', { params: forSeat(seat) })),
      comeBack: (seat) => dataOf(POST('/api/tables/{table_id}/return', { params: forSeat(seat) })),
      resign: (seat) => dataOf(POST('/api/ui/tables/{table_id}/resign', { params: forSeat(seat) })),
      end: () => dataOf(POST('/api/ui/tables/{table_id}/end', { params })),
      rematch: () => dataOf(POST('/api/ui/tables/{table_id}/rematch', { params })),
      startVote: (body) => dataOf(POST('/api/ui/tables/{table_id}/votes', { params, body })),
      vote: (vote_id, agree) =>
        dataOf(
          POST('/api/ui/tables/{table_id}/votes/{vote_id}', {
            params: { path: { ...path, vote_id } },
            body: { agree },
          }),
        ),
      setOrder: (seat, body) => dataOf(POST('/api/ui/tables/{table_id}/order', { params: forSeat(seat), body })),
      setOnlyMoves: (number, automatic) =>
        dataOf(
          POST('/api/ui/tables/{table_id}/seats/{number}/only-moves', {
            params: { path: { ...path, number } },
            body: { automatic },
          }),
        ),
      chat: (text) => dataOf(POST('/api/ui/tables/{table_id}/chat', { params, body: { text } })),
      react: (reaction) => dataOf(POST('/api/ui/tables/{table_id}/reactions', { params, body: { reaction } })),
      whyNot: (seat, move) =>
        dataOf(GET('/api/ui/tables/{table_id}/why-not', { params: { path, query: { seat, move } } })),
      hints: (seq, signal) => dataOf(POST('/api/ui/tables/{table_id}/hints', { params, body: { seq }, signal })),
      allowHints: (number, allowed) =>
        dataOf(
          POST('/api/ui/tables/{table_id}/seats/{number}/hints', {
            params: { path: { ...path, number } },
            body: { allowed },
          }),
        ),

      async invitation() {
        // The server may have been restarted under another address, and `site` keeps the old image from being reused.
        const { base_url, reach } = await catalogue();
        const qr = urlOf(`api/ui/tables/${id}/qr.svg?site=${encodeURIComponent(base_url)}`).href;
        return { url: `${base_url}t/${id}`, qr, reach };
      },
      offerHandover: () => dataOf(POST('/api/ui/tables/{table_id}/handover', { params })),
      acceptHandover: (key) => dataOf(POST('/api/ui/tables/{table_id}/handover/accept', { params, body: { key } })),
      enterSeatCode: (code) => dataOf(POST('/api/ui/tables/{table_id}/code', { params, body: { code } })),
      takeSeatsBack: () => dataOf(POST('/api/ui/tables/{table_id}/take-back', { params })),
      signOutFormerDevice: () => dataOf(POST('/api/ui/tables/{table_id}/sign-out', { params })),

      replay: (perspective) =>
        dataOf(GET('/api/ui/tables/{table_id}/replay', { params: { path, query: perspectiveQuery(perspective) } })),
      record: () =>
        dataOf(
          GET('/api/tables/{table_id}/record', {
            params: { path, query: { language: settings.language } },
            parseAs: 'blob',
          }),
        ),
      // The server names the file.
      recordLink: async () => ({
        href: urlOf(`${publicPath}/record?language=${settings.language}&utc_offset=${-new Date().getTimezoneOffset()}`)
          .href,
        download: '',
      }),
    };
  }

  return {
    catalogue,
    ...serverPerson(client, becomeGuest),
    myTables: () => dataOf(GET('/api/ui/tables')),
    createTable: async (body) => (await dataOf(POST('/api/tables', { body }))).id,
    table,
    results: {
      list: (query) => dataOf(GET('/api/ui/results', { params: { query } })),
      tally: (game) => dataOf(GET('/api/ui/me/tally/{game}', { params: { path: { game } } })),
      ofTable: (table_id) => dataOf(GET('/api/ui/tables/{table_id}/result', { params: { path: { table_id } } })),
      opponents: (game) => dataOf(GET('/api/ui/opponents', { params: { query: { game } } })),
    },
    groups: serverGroups(client),
    push: {
      state: () => dataOf(GET('/api/ui/push')),
      subscribe: (body) => POST('/api/ui/push', { body }),
      unsubscribe: () => POST('/api/ui/push/off'),
      reach: (table_id) => dataOf(GET('/api/ui/tables/{table_id}/push', { params: { path: { table_id } } })),
      seen: (table_id, rev) =>
        POST('/api/ui/tables/{table_id}/seen', { params: { path: { table_id } }, body: { rev } }),
    },
    study: serverStudy(client, fetch),
    accuracy: {
      history: (game) => dataOf(GET('/api/ui/me/accuracy/{game}', { params: { path: { game } } })),
      review: (table_id) => dataOf(POST('/api/ui/tables/{table_id}/accuracy', { params: { path: { table_id } } })),
    },
  };
}
