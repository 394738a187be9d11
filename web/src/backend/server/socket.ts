/** A table's live connection over a WebSocket. It detects a dead socket by its silence, and reconnects. */
import type { TableConnection, TableListener, UpdateKind, Viewer } from '../backend';
import type { ErrorMessage, Heartbeat, MoveMessage, NewMove, PingMessage, Table, TableMessage } from '../types';
import { pageMeta } from './page-meta';

type ServerMessage = TableMessage | Heartbeat | ErrorMessage;

const NO_SUCH_TABLE = 4404;
const SPECTATOR_SEAT = -1;
/** The server sends a heartbeat after 10 s of silence. */
const SILENCE_TIMEOUT_MS = 25_000;
const ANSWER_TIMEOUT_MS = 6_000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5_000;

/** The address of a table's socket, for a page that wants to know who is there, and its history in pages. */
export function socketUrl(tableId: string): URL {
  const url = new URL(`api/tables/${encodeURIComponent(tableId)}/live?presence=true&paged=true`, document.baseURI);
  url.protocol = url.protocol.replace('http', 'ws');
  return url;
}

/** When the page's HTML arrived, by `performance.now()`. */
function pageArrival(): number | undefined {
  return (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.responseStart;
}

export class TableSocket implements TableConnection {
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #failures = 0;
  /** The `seq` of the table that came with the page, for as long as the first socket lasts. */
  #embeddedSeq: number | undefined;

  /** `embedded` is the table as it came with the page. It is the first update, and the socket goes on from there. */
  constructor(
    private readonly url: URL,
    private readonly listener: TableListener,
    viewer?: Viewer,
    embedded?: Table,
  ) {
    if (viewer !== undefined) url.searchParams.set('seat', String(viewer === 'spectator' ? SPECTATOR_SEAT : viewer));
    if (embedded) {
      url.searchParams.set('since', String(embedded.rev));
      this.#embeddedSeq = embedded.seq;
      // The listener is not ready until we have been constructed, and may have closed us by then.
      queueMicrotask(() => this.#socket && listener.onupdate(embedded, 'first', pageArrival()));
    }
    this.#open();
  }

  send(move: NewMove): void {
    this.#send({ type: 'move', ...move });
  }

  check(): void {
    if (this.#socket) this.#send({ type: 'ping' });
    else this.#open();
  }

  close(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(this.url));
    let isNewSocket = true;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#expectMessageWithin(SILENCE_TIMEOUT_MS);
      this.#receive(JSON.parse(data), isNewSocket);
      isNewSocket = false;
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_TABLE) return this.#retry();
      this.close();
      this.listener.onstate?.('missing');
    };
    this.#expectMessageWithin(SILENCE_TIMEOUT_MS);
  }

  #receive(message: ServerMessage, isNewSocket: boolean): void {
    const { listener, url } = this;
    // A refused connection still counts as a failure, so that the retries go on slowing down.
    if (message.type === 'error') return listener.onrefusal?.(message);
    this.#failures = 0;
    if (message.type === 'heartbeat') {
      // With hot reload the page is not the one that the server has built.
      listener.onstate?.(message.version === pageMeta.version || import.meta.hot ? 'connected' : 'outdated');
      return listener.onpresence?.(message);
    }
    const kind = isNewSocket ? this.#kindOfOpening(message.table) : 'next';
    url.searchParams.set('since', String(message.table.rev));
    if (kind !== 'next') listener.onstate?.('connected');
    listener.onupdate(message.table, kind);
  }

  #kindOfOpening({ seq }: Table): UpdateKind {
    if (!this.url.searchParams.has('since')) return 'first';
    return seq === this.#embeddedSeq ? 'confirmed' : 'reconnected';
  }

  /** The server answers every message, so silence after one means that the socket is dead. */
  #send(message: MoveMessage | PingMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectMessageWithin(ANSWER_TIMEOUT_MS);
  }

  #expectMessageWithin(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(), ms);
  }

  #retry(): void {
    this.close();
    this.#embeddedSeq = undefined;
    // Jitter keeps every page from returning to a restarted server in the same instant.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, MAX_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#timer = window.setTimeout(() => this.#open(), wait);
    this.listener.onstate?.('down');
  }
}
