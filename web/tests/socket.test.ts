import { beforeEach, expect, test, vi } from 'vitest';
import { TableSocket } from '../src/backend/server/socket';
import { table } from './fakes';

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  query: URLSearchParams;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  send = vi.fn();
  close = vi.fn();

  constructor(url: URL) {
    this.query = new URLSearchParams(url.search);
    sockets.push(this);
  }

  receiveTable(rev: number): void {
    this.onmessage?.({ data: JSON.stringify({ type: 'table', table: table({ rev }) }) });
  }
}

function connect() {
  const listener = { onupdate: vi.fn(), onstate: vi.fn() };
  return { listener, connection: new TableSocket(new URL('http://hanpan.test/live'), listener) };
}

beforeEach(() => {
  sockets = [];
  vi.stubGlobal('WebSocket', FakeSocket);
});

test('a silent socket is replaced by one that asks for the events since the last update', () => {
  const { listener } = connect();
  sockets[0]?.receiveTable(4);
  sockets[0]?.receiveTable(5);
  vi.advanceTimersByTime(26_000);
  expect(sockets[1]?.query.get('since')).toBe('5');
  sockets[1]?.receiveTable(9);
  expect(listener.onupdate.mock.calls.map(([, kind]) => kind)).toEqual(['first', 'next', 'reconnected']);
  expect(listener.onstate.mock.calls.flat()).toEqual(['connected', 'down', 'connected']);
});

test.each([
  ['no move', 7, 'confirmed'],
  ['a move', 8, 'reconnected'],
])('a table that came with the page is shown at once, and its socket goes on after %s', async (_, seq, kind) => {
  const [listener, embedded] = [{ onupdate: vi.fn(), onstate: vi.fn() }, table({ rev: 4, seq: 7 })];
  new TableSocket(new URL('http://hanpan.test/live'), listener, undefined, embedded);
  expect(listener.onupdate).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(0);
  expect([sockets[0]?.query.get('since'), listener.onstate.mock.calls]).toEqual(['4', []]);
  sockets[0]?.onmessage?.({ data: JSON.stringify({ type: 'table', table: table({ rev: 5, seq }) }) });
  sockets[0]?.receiveTable(6);
  expect(listener.onupdate.mock.calls.map(([, each]) => each)).toEqual(['first', kind, 'next']);
  expect(listener.onstate.mock.calls.flat()).toEqual(['connected']);
});

test.each([
  ['its own table', '', 'abc', undefined, 1],
  ['another table', '', 'other', undefined, 0],
  ['a television', '', 'abc', 'spectator', 0],
  ['a private link', '#key=k', 'abc', undefined, 0],
] as const)(
  'the embedded table leaves the page, and is given once or never: %s',
  async (_, hash, id, viewer, times) => {
    vi.resetModules();
    location.hash = hash;
    const answers = JSON.stringify({ table: table({ id: 'abc' }) });
    document.body.innerHTML = `<script type="application/json" id="hanpan-embedded">${answers}</script>`;
    const backend = (await import('../src/backend/server/server-backend')).serverBackend(vi.fn(), vi.fn());
    const onupdate = vi.fn();
    backend.table(id).connect({ onupdate }, viewer);
    backend.table('abc').connect({ onupdate });
    await vi.advanceTimersByTimeAsync(0);
    expect([onupdate.mock.calls.length, document.body.innerHTML]).toEqual([times, '']);
  },
);
