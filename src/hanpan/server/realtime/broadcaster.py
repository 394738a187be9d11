"""Sends a table's updates to its watchers, each as they may see it."""

from collections.abc import Iterable, Mapping
from typing import Literal

import orjson
from typing_extensions import TypedDict

from hanpan.server.realtime import history
from hanpan.server.realtime.context import RoomContext
from hanpan.server.realtime.encoder import UpdateEncoder
from hanpan.server.realtime.presence import Presence, Watcher
from hanpan.table import updates
from hanpan.table.render import SeatCache, Snapshot, seats_connected
from hanpan.table.table import Order, Table


class TableMessage(TypedDict):
    type: Literal["table"]
    table: updates.Table


class Heartbeat(TypedDict):
    """`connected` has one entry a seat. `version` changes with the release and with the page's build."""

    type: Literal["heartbeat"]
    rev: int
    connected: list[bool]
    spectators: int
    version: str


class Broadcaster(Presence):
    """One table's watchers, and the messages that go to them."""

    def __init__(self, context: RoomContext) -> None:
        super().__init__()
        self._context = context
        self._seats = SeatCache()

    def snapshot(self, table: Table, arriving: str | None = None) -> Snapshot:
        """The person who is `arriving` counts as connected already."""
        now = self._context.clock.now()
        people = self.people(now) | {arriving} if arriving else self.people(now)
        return Snapshot(table, now, people, self.spectators(table), self._seats)

    def send_update(self, snapshot: Snapshot, watchers: Iterable[Watcher] | None = None) -> None:
        encoder = UpdateEncoder(snapshot)
        for watcher in self.watchers if watchers is None else watchers:
            key = watcher.viewer, watcher.rev
            if history.is_long(snapshot, watcher.rev):
                watcher.send(history.show(snapshot, *key, watcher.is_paged).pieces(b'{"type":"table","table":', b"}"))
            else:
                watcher.send(encoder.message(*key))
            watcher.rev = snapshot.table.rev

    def send_orders(self, snapshot: Snapshot, before: Mapping[int, Order]) -> None:
        """Update only the owners of orders that have changed: the others must not learn that there are any."""
        table = snapshot.table
        owners = {seat.person for at, seat in enumerate(table.seats) if before.get(at) != table.orders.get(at)}
        self.send_update(snapshot, [watcher for watcher in self.watchers if watcher.viewer.person in owners - {None}])

    def send_presence(self, table: Table) -> None:
        self.send_heartbeat(table, [watcher for watcher in self.watchers if watcher.wants_presence])

    def send_heartbeat(self, table: Table, watchers: list[Watcher]) -> None:
        if not watchers:
            return
        heartbeat: Heartbeat = {
            "type": "heartbeat",
            "rev": table.rev,
            "connected": seats_connected(table, self.people(self._context.clock.now())),
            "spectators": self.spectators(table),
            "version": self._context.page_version(),
        }
        text = orjson.dumps(heartbeat)
        for watcher in watchers:
            watcher.send(text)

    def drop_watchers(self) -> None:
        """Close every socket. Each client connects again, and is then told how things stand."""
        for watcher in self.watchers:
            watcher.drop()
