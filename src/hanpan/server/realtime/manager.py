"""All the rooms in memory, and the sweep that keeps bots and clocks going at the stored tables."""

import asyncio
import logging
import random
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import httpx
from sqlalchemy import Connection

from hanpan.core.errors import HanpanError
from hanpan.server.logs import table_tag
from hanpan.server.metrics import Metrics
from hanpan.server.push.sender import PushSender
from hanpan.server.realtime.clock import ServerClock
from hanpan.server.realtime.context import RoomContext
from hanpan.server.realtime.forfeits import forfeit_after_a_day
from hanpan.server.realtime.room import Room
from hanpan.server.workers.accuracy import AccuracyReviewer
from hanpan.server.workers.reviewer import Reviewer
from hanpan.server.workers.runner import BotRunner
from hanpan.store import check_ins, clocks, deleting, pending, presence, pubsub, schema, tables
from hanpan.store.database import DamagedError, Database, StoreError
from hanpan.table import hosting
from hanpan.table.commands import ReplaceAbsentHost, Settle
from hanpan.table.errors import NotFoundError
from hanpan.table.service import Result

SWEEP_SECONDS = 1
HEARTBEAT_SECONDS = 10
# A room that nobody has used for this long leaves memory.
IDLE_SECONDS = 60
_MAX_LEASED = 100
# A round of the rooms lets other work in after each of this many.
_ROOMS_AT_ONCE = 50

_ID = re.compile(r"[a-z0-9]{1,32}")

log = logging.getLogger(__name__)


class _Sweep(NamedTuple):
    """What a sweep found in the store. `was_forgotten` says that the other servers had taken this one for dead."""

    tick: clocks.Tick | None
    with_pending_moves: list[str]
    with_expired_votes: set[str]
    deletions: int
    was_forgotten: bool


class RoomManager:
    """A process's rooms and its background loops. Without `runs_jobs`, other processes play bots and make reviews."""

    def __init__(
        self,
        database: Database,
        bot_runner: BotRunner,
        rng: random.Random,
        clock: Callable[[], float],
        page_version: Callable[[], str] = str,
        runs_jobs: bool = True,
        heartbeat_seconds: float = HEARTBEAT_SECONDS,
        push_transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        watched = ServerClock(clock, self._on_clock_step, self._correct_deadlines)
        server_id = secrets.token_hex(8)
        self.push = PushSender(database, clock, push_transport)
        self.context = RoomContext(
            server_id, database, bot_runner, rng, watched, page_version, runs_jobs, Metrics(), self.push.subscribers
        )
        self.reviewer = Reviewer(database, bot_runner, clock)
        self.accuracy_reviewer = AccuracyReviewer(database, bot_runner)
        self.rooms: dict[str, Room] = {}
        self.heartbeat_seconds = heartbeat_seconds
        self._last_tick: clocks.Tick | None = None
        self._failures_at_tick = database.failures
        self._servers_seen_at: dict[str, float] = {}
        self._subscriber = pubsub.Subscriber(database.url) if database.is_shared else None
        self.on_deletion: Callable[[], None] = lambda: None
        self._deletions: int | None = None
        self._host_absent_since: dict[str, float] = {}
        self._work_waits = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        context = self.context
        self._take_tick(await context.database.run(self._tick))
        await self.push.open()
        loops = [_repeat(self.sweep, SWEEP_SECONDS), _repeat(self._send_heartbeats, self.heartbeat_seconds / 2)]
        if context.runs_jobs:
            loops += [
                _repeat(self._lease_on_notice, 0),
                _repeat(partial(forfeit_after_a_day, context, self.room), 0),
                _repeat(self.push.send_due, SWEEP_SECONDS),
                *(_repeat(each, 0) for each in self.reviewer.background_tasks()),
            ]
        if self._subscriber:
            loops.append(self._subscriber.listen(self._on_notice, self._work_waits.set))
        self._tasks = [asyncio.create_task(loop) for loop in loops]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for room in list(self.rooms.values()):
            await room.close()
        await self.push.close()
        await self.context.bot_runner.close()
        with suppress(StoreError, DamagedError):
            if self._last_tick and self._last_tick.noted:
                await self.context.database.run(self._tick, must_note=True)
            if self.context.database.is_shared:
                await self.context.database.run(presence.check_out, self.context.server_id)

    def room(self, table_id: str) -> Room:
        """A table's room. Whether there is such a table is found out when the room is first used."""
        table_id = table_id.lower()
        if not _ID.fullmatch(table_id):
            raise NotFoundError("no_such_table")
        room = self.rooms.get(table_id) or self._keep(Room(table_id, self.context))
        room.used_at = time.monotonic()
        return room

    async def add(self, created: Result) -> Room:
        """Store a new table, and give its room."""
        table, stored = created.table, tables.StoredTable(created.table)
        await self.context.database.write(tables.save, [stored.change(created.entries, table.created_at)])
        return self.open_new(stored)

    def open_new(self, stored: tables.StoredTable) -> Room:
        """The room of a new table that has just been stored."""
        table = stored.table
        log.info("Table %s is set up: %s for %d.", table_tag(table.id), table.rules.id, len(table.seats))
        return self.rooms.get(table.id) or self._keep(Room(table.id, self.context, stored))

    def _keep(self, room: Room) -> Room:
        self.rooms[room.id] = room
        if self._subscriber:
            self._subscriber.subscribe(room.id)
        return room

    async def sweep(self) -> None:
        """Correct the clocks, close the expired votes, start the pending moves, and look after each room."""
        context = self.context
        context.clock.now()
        failures = context.database.failures
        found = await context.database.run(self._sweep_store)
        self._take_tick(found.tick)
        if found.tick:
            self._failures_at_tick = failures
        for table_id in found.with_expired_votes:
            with suppress(HanpanError):
                await self.room(table_id).handle(Settle())
        for table_id in found.with_pending_moves:
            self.room(table_id).start_pending_moves()
        if found.deletions != self._deletions:
            await self.forget_deleted()
            self._deletions = found.deletions
        await self._visit_rooms(partial(self._look_after, report=found.was_forgotten))

    async def forget_deleted(self) -> None:
        """Stop serving the tables and names that have been deleted, and the devices that have been signed out."""
        self.on_deletion()
        run, table_ids = self.context.database.run, list(self.rooms)
        versions = await run(deleting.versions, table_ids)
        for table_id in table_ids:
            self._on_notice(pubsub.Notification(table_id, versions.get(table_id, pubsub.ANY_VERSION)))
        watchers = [watcher for room in self.rooms.values() for watcher in room.broadcaster.watchers]
        in_use = {watcher.credential for watcher in watchers if watcher.credential}
        signed_out = await run(deleting.missing, schema.credentials.c.digest, in_use)
        for watcher in watchers:
            if watcher.credential in signed_out:
                watcher.drop()

    def _sweep_store(self, connection: Connection) -> _Sweep:
        """In one transaction, so that no clock is judged before it has had an outage given back."""
        context, now = self.context, self.context.clock.read()
        tick, was_forgotten = self._tick(connection), False
        if self._subscriber:
            own = check_ins.CheckIn(context.server_id, now, tick.noted if tick else -1)
            was_forgotten = presence.check_in(connection, own, self._servers_seen_at)
            if self._subscriber.wants_ping:
                pubsub.ping(connection)
        leased = pending.lease(connection, now, _MAX_LEASED, tick is not None) if context.runs_jobs else []
        expired = pending.with_expired_votes(connection, now) if context.runs_jobs else set()
        return _Sweep(tick, leased, expired, deleting.deletions(connection), was_forgotten)

    def _tick(self, connection: Connection, must_note: bool = False) -> clocks.Tick | None:
        # After a failure, only a write shows whether the database takes moves again.
        must_note |= self.context.database.failures != self._failures_at_tick
        return clocks.tick(connection, self.context.clock.read, self._last_tick, must_note)

    def _take_tick(self, tick: clocks.Tick | None) -> None:
        if tick:
            self._last_tick = tick
            for table_id in tick.moved:
                self._on_notice(pubsub.Notification(table_id))
            self.context.clock.fair_until = tick.at

    def _correct_deadlines(self) -> None:
        ticking = self.context.database.run(self._tick)
        ticking.add_done_callback(lambda done: self._take_tick(None if done.exception() else done.result()))

    def _on_clock_step(self, seconds: float) -> None:
        self._host_absent_since.clear()
        self._correct_deadlines()
        for room in self.rooms.values():
            room.broadcaster.shift_callers(seconds)
            if (table := room.table) is None:
                continue
            if table.current_turn and not table.time_control.by_days:
                table.current_turn.idle_since += seconds
            if table.is_corrected_after_outage:
                room.invalidate()

    async def _lease_on_notice(self) -> None:
        await self._work_waits.wait()
        self._work_waits.clear()
        for table_id in await self.context.database.run(pending.lease, self.context.clock.now(), _MAX_LEASED, False):
            self.room(table_id).start_pending_moves()

    def _on_notice(self, item: pubsub.Notification) -> None:
        if room := self.rooms.get(item.table_id):
            room.invalidate(unless_version=item.version)

    async def _visit_rooms(self, visit: Callable[[Room], Awaitable[None]]) -> None:
        for count, room in enumerate(list(self.rooms.values()), 1):
            # One table's trouble is no reason to leave the others out.
            with suppress(HanpanError):
                await visit(room)
            if count % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0.001)

    async def _send_heartbeats(self) -> None:
        async def visit(room: Room) -> None:
            if room.broadcaster.watchers:
                room.send_due_heartbeats()

        await self._visit_rooms(visit)

    async def _look_after(self, room: Room, report: bool) -> None:
        if not room.is_busy and time.monotonic() - room.used_at > IDLE_SECONDS:
            if self._subscriber:
                self._subscriber.unsubscribe(room.id)
            if self.rooms.pop(room.id, None) and any(room.broadcaster.here()):
                room.broadcaster.forget_callers()
                room.report_presence()
            self._host_absent_since.pop(room.id, None)
            return
        if report and any(room.broadcaster.here()):
            room.report_presence()
        if self._host_is_gone(room):
            await room.handle(ReplaceAbsentHost())
        elif self._may_need_settling(room):
            await room.handle(Settle())

    def _may_need_settling(self, room: Room) -> bool:
        table = room.table
        if table is None or table.host == table.owner:
            return bool(table and table.votes)
        return bool(table.votes) or hosting.owner_is_back(table, room.broadcaster.people(self.context.clock.now()))

    def _host_is_gone(self, room: Room) -> bool:
        """Time counts only while another player is there to miss them, so a game that rests keeps its host."""
        table = room.table
        if table and not room.is_stale and not room.broadcaster.is_watching(table.host):
            now = self.context.clock.now()
            if hosting.host_is_absent(table, room.broadcaster.people(now), now):
                waited = now - self._host_absent_since.setdefault(room.id, now)
                return waited >= table.time_control.host_patience(table.started)
        self._host_absent_since.pop(room.id, None)
        return False


async def _repeat(job: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            # The store logs its own failures.
            if not isinstance(error, StoreError | DamagedError):
                log.exception("A background job of the server failed.")
            await asyncio.sleep(SWEEP_SECONDS)
        await asyncio.sleep(pause)
