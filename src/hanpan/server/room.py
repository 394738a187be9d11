"""One table in memory. It is only a cache of the store: nothing is shown to anyone until it is stored."""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from hanpan.core.errors import HanpanError
from hanpan.server import shapes
from hanpan.server.presence import Presence, Viewer, Watcher
from hanpan.server.render import Snapshot, check_seat, encode
from hanpan.server.workers import Thinker
from hanpan.store import tables
from hanpan.store.database import Database, StoreError
from hanpan.table import moves, upkeep
from hanpan.table.log import Occasion
from hanpan.table.table import Table

# What an action returns is another table, to be stored together with this one.
Action = Callable[[Table, Occasion], Table | None]

T = TypeVar("T")

_TRIES = 5

log = logging.getLogger(__name__)


class NotFoundError(HanpanError):
    """There is no such thing."""


class World(NamedTuple):
    """What all rooms share."""

    database: Database
    thinker: Thinker
    rng: random.Random
    now: Callable[[], float]
    version: Callable[[], str]


class Room:
    def __init__(self, table_id: str, world: World) -> None:
        self.id = table_id
        self.presence = Presence()
        self.table: Table | None = None
        self.used_at = time.monotonic()
        self._world = world
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[object]] = set()
        self._server_moves: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self.presence.watchers or self._tasks) or self._lock.locked()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[Table]:
        """The table as it is stored, with nobody changing it meanwhile."""
        async with self._lock:
            yield self.table or await self._load()

    async def show(self, viewer: Viewer, since: int) -> shapes.Table:
        async with self.held() as table:
            check_seat(table, viewer)
            return self._snapshot(table).seen_by(viewer, since)

    async def change(self, action: Action) -> bool:
        """Act, store what happened, and then tell the watchers. Returns whether anything changed."""

        async def work() -> bool:
            async with self._lock:
                return (await self._commit(action))[1] is not None

        return await asyncio.shield(self._track(asyncio.create_task(work())))

    async def change_and_show(self, action: Action, viewer: Viewer, since: int | None) -> shapes.Table:
        """Like `change`. Without `since`, the answer has only the events of this action."""

        def checked(table: Table, occasion: Occasion) -> Table | None:
            check_seat(table, viewer)
            return action(table, occasion)

        async def work() -> shapes.Table:
            async with self._lock:
                snapshot, change = await self._commit(checked)
                before = change.base_rev if change else snapshot.table.rev
                return snapshot.seen_by(viewer, before if since is None else since)

        return await asyncio.shield(self._track(asyncio.create_task(work())))

    async def watch(self, watcher: Watcher) -> None:
        async with self.held() as table:
            check_seat(table, watcher.viewer)
            self.presence.watchers.append(watcher)
            snapshot = self._snapshot(table)
            self._send_table(snapshot, [watcher])
            self._send_presence(snapshot)

    async def unwatch(self, watcher: Watcher) -> None:
        self.presence.leave(watcher)
        self.used_at = time.monotonic()
        async with self._lock:
            if self.table:
                self._send_presence(self._snapshot(self.table))

    async def resend(self, watcher: Watcher) -> None:
        async with self.held() as table:
            self._send_table(self._snapshot(table), [watcher])

    async def send_heartbeat(self, watcher: Watcher) -> None:
        async with self.held() as table:
            watcher.send(encode(self._snapshot(table).heartbeat(self._world.version())).decode())

    async def catch_up(self, rev: int) -> None:
        """Another process may have written up to this `rev`."""
        async with self._lock:
            if self.table and self.table.rev < rev:
                await self._load()

    def wake(self) -> None:
        """See to it that the server makes whatever moves it owes."""
        if self._server_moves is None or self._server_moves.done():
            self._server_moves = self._track(asyncio.create_task(self._make_moves()))

    async def close(self) -> None:
        while self._tasks:
            if self._server_moves:
                self._server_moves.cancel()
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)

    def _track(self, task: asyncio.Task[T]) -> asyncio.Task[T]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _load(self) -> Table:
        self.table = table = await self._world.database.run(tables.load, self.id)
        if table is None:
            raise NotFoundError("no_such_table")
        if behind := [watcher for watcher in self.presence.watchers if watcher.rev < table.rev]:
            self._send_table(self._snapshot(table), behind)
        if moves.duty(table, self._world.now()):
            self.wake()
        return table

    async def _commit(self, action: Action) -> tuple[Snapshot, tables.Change | None]:
        for _ in range(_TRIES):
            table = self.table or await self._load()
            orders = dict(table.orders)
            try:
                change = await self._act_and_save(table, action)
            except tables.OutdatedError:
                self.table = None
                continue
            except BaseException as error:
                if table.unsaved or isinstance(error, StoreError) or not isinstance(error, HanpanError):
                    self.table = None
                raise
            snapshot = self._snapshot(table)
            if change and change.entries:
                self._send_table(snapshot, self.presence.watchers)
            elif change:
                owners = {seat.person for at, seat in enumerate(table.seats) if orders.get(at) != table.orders.get(at)}
                self._send_table(snapshot, [one for one in self.presence.watchers if one.viewer.person in owners])
            if change and change.row["waits_on"] == "server":
                self.wake()
            return snapshot, change
        raise StoreError("not_stored")

    async def _act_and_save(self, table: Table, action: Action) -> tables.Change | None:
        now, orders = self._world.now(), dict(table.orders)
        occasion = Occasion(now, self._world.rng, self.presence.people(now))
        other = action(table, occasion)
        upkeep.follow_up(table, occasion)
        if not table.unsaved and orders == table.orders:
            return None
        changes = [tables.take_change(one, now) for one in (table, other) if one]
        await self._world.database.run(tables.save, changes, now)
        return changes[0]

    async def _make_moves(self) -> None:
        world = self._world
        try:
            while True:
                async with self.held() as table:
                    owed = moves.duty(table, world.now())
                    if owed is None:
                        return
                    view = moves.bot_view(table, owed.seat)
                move = owed.move or await world.thinker.choose(owed.bot, world.rng.getrandbits(32), view)
                await self.change(partial(moves.carry_out, owed=owed, move=move))
        except StoreError:
            pass  # It has been logged, and the next sweep tries again.
        except Exception:
            log.exception("A move that the server owed could not be made.")

    def _snapshot(self, table: Table) -> Snapshot:
        now = self._world.now()
        spectators = self.presence.spectators({seat.person for seat in table.seats})
        return Snapshot(table, now, self.presence.people(now), spectators)

    def _send_table(self, snapshot: Snapshot, watchers: list[Watcher]) -> None:
        texts: dict[tuple[Viewer, int], str] = {}
        for watcher in watchers:
            key = watcher.viewer, watcher.rev
            if key not in texts:
                message: shapes.TableMessage = {"type": "table", "table": snapshot.seen_by(*key)}
                texts[key] = encode(message).decode()
            watcher.send(texts[key])
            watcher.rev = snapshot.table.rev

    def _send_presence(self, snapshot: Snapshot) -> None:
        if interested := [watcher for watcher in self.presence.watchers if watcher.wants_presence]:
            text = encode(snapshot.heartbeat(self._world.version())).decode()
            for watcher in interested:
                watcher.send(text)
