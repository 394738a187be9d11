import type { Client } from 'openapi-fetch';
import type { GroupApi, GroupsApi } from '../groups';
import type { paths } from '../schema';
import { dataOf } from './http';

export function serverGroups({ GET, POST }: Client<paths>): GroupsApi {
  function at(link: string): GroupApi {
    const path = { link };
    const params = { path };
    return {
      get: () => dataOf(GET('/api/ui/groups/{link}', { params })),
      standings: (game) => dataOf(GET('/api/ui/groups/{link}/standings', { params: { path, query: { game } } })),
      pastGames: (game, skip) =>
        dataOf(GET('/api/ui/groups/{link}/games', { params: { path, query: { game, skip } } })),
      join: () => dataOf(POST('/api/ui/groups/{link}/join', { params })),
      leave: () => POST('/api/ui/groups/{link}/leave', { params }),
      remove: (player) => dataOf(POST('/api/ui/groups/{link}/remove', { params, body: { player } })),
      renewLink: () => dataOf(POST('/api/ui/groups/{link}/renew', { params })),
      rename: (name) => dataOf(POST('/api/ui/groups/{link}/name', { params, body: { name } })),
      setCalled: (is_called) => dataOf(POST('/api/ui/groups/{link}/calls', { params, body: { is_called } })),
      nextTable: (game) => dataOf(GET('/api/ui/groups/{link}/next', { params: { path, query: { game } } })),
      createTable: (table, seen) => dataOf(POST('/api/ui/groups/{link}/tables', { params, body: { table, seen } })),
    };
  }

  return {
    mine: () => dataOf(GET('/api/ui/groups')),
    ofTable: (table_id) => dataOf(GET('/api/ui/tables/{table_id}/group', { params: { path: { table_id } } })),
    make: (table_id) => dataOf(POST('/api/ui/tables/{table_id}/group', { params: { path: { table_id } } })),
    at,
  };
}
