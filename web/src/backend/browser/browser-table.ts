/** The `TableApi` of a table that this browser keeps. */
import { settings } from '$kit/settings.svelte';
import type { TableApi } from '../backend';
import { perspectiveArguments } from './browser-study';
import type { Engines } from './engine';
import type { LocalRoom } from './local-room';
import { needsServer } from './refusals';

export interface Rooms {
  room(id: string): LocalRoom;
  /** Called when a table has been opened or closed. */
  onwatch(): void;
}

const SPECTATOR_SEAT = -1;

export function browserTable(id: string, rooms: Rooms, { play, search }: Engines): TableApi {
  const room = rooms.room(id);
  const get = (seat?: number | null) =>
    room.read((table) => play.call('show', table, seat ?? null, Number.MAX_SAFE_INTEGER));
  const record = () =>
    room.read((table) => play.call('record', table, settings.language, -new Date().getTimezoneOffset()));

  return {
    id,
    connect(listener, viewer) {
      const connection = room.watch(listener, viewer === 'spectator' ? SPECTATOR_SEAT : (viewer ?? null));
      rooms.onwatch();
      return {
        ...connection,
        close() {
          connection.close();
          rooms.onwatch();
        },
      };
    },
    get,
    earlierEvents: (until) => room.read((table) => play.call('earlier_events', table, until)),

    join: (name) => room.handle('Join', { name }),
    start: () => room.handle('Start', {}),
    assignSeat: (seat, holder, removes = false) => room.handle('AssignSeat', { seat, holder, removes }),
    leave: (seat) => room.handle('Leave', { seat }),
    comeBack: (seat) => room.handle('Return', { seat }),
    resign: (seat) => room.handle('Resign', { seat }),
    end: () => room.handle('End', {}),
    async rematch() {
      await room.handle('Rematch', {});
      return browserTable((await get()).rematch ?? id, rooms, { play, search }).get();
    },
    // Everyone is at this device, so an undo needs no vote, and there is no other question to ask.
    startVote: ({ kind, seq = null }) => (kind === 'undo' ? room.handle('AskUndo', { seq }) : needsServer()),
    setOrder: (seat, order) => room.handle('SetOrder', { ...order, seat }).then(() => get(seat)),
    whyNot: (seat, move) => room.read((table) => play.call('why_not', table, seat, move)),
    async hints(seq, signal) {
      const hints = await search.call('hints', await room.read((table) => play.call('view_for_hint', table, seq)));
      signal.throwIfAborted();
      await room.handle('UseHint', { seq });
      return hints;
    },
    allowHints: (seat, allowed) => room.handle('AllowHints', { seat, allowed }),

    replay: (perspective) =>
      room.read((table) => play.call('replay_table', table, ...perspectiveArguments(perspective))),
    record: async () => new Blob([(await record()).text]),
    async recordLink() {
      const { name, text } = await record();
      return { href: `data:application/octet-stream,${encodeURIComponent(text)}`, download: name };
    },

    vote: needsServer,
    setOnlyMoves: needsServer,
    chat: needsServer,
    react: needsServer,
    invitation: needsServer,
    offerHandover: needsServer,
    acceptHandover: needsServer,
    enterSeatCode: needsServer,
    takeSeatsBack: needsServer,
    signOutFormerDevice: needsServer,
  };
}
