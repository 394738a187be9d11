"""All the tables in memory, and the sweep that keeps bots and clocks going at the stored ones."""

import asyncio
import logging
import random
import re
import secrets
import time
from collections.abc import Callable

from hanpan.server.room import NotFoundError, Room, World
from hanpan.server.workers import Thinker
from hanpan.store import tables
from hanpan.store.database import Database, StoreError
from hanpan.table import upkeep, votes
from hanpan.table.table import Table

SWEEP_SECONDS = 1
# With a sweep each second, a longer silence means that the server was stopped or its computer asleep.
DOWN_SECONDS = 10
HOST_SECONDS = 120
IDLE_SECONDS = 300

# 100 bits, without the letters and digits that look alike, and without marks at which a chat app might end a link.
_ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
_ID_LENGTH = 20
_ID = re.compile(r"[a-z0-9]{1,32}")

log = logging.getLogger(__name__)


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(_ID_LENGTH))


class Hall:
    def __init__(
        self,
        database: Database,
        thinker: Thinker,
        rng: random.Random,
        clock: Callable[[], float],
        version: Callable[[], str],
    ) -> None:
        self.world = World(database, thinker, rng, self.now, version)
        self.workers = thinker
        self._clock = clock
        self._seen_at = clock()
        self._rooms: dict[str, Room] = {}
        self._host_missed_since: dict[str, float] = {}
        self._sweeper: asyncio.Task[None] | None = None

    async def open(self) -> None:
        database = self.world.database
        self._seen_at = now = self._clock()
        await database.run(tables.excuse, max(now - await database.run(tables.last_pulse), 0), now)
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def close(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
            await asyncio.wait([self._sweeper])
        for room in list(self._rooms.values()):
            await room.close()
        await self.world.thinker.close()

    def now(self) -> float:
        """The time. Whoever asks first after a silence moves the deadlines on, before any can be judged."""
        before, now = self._seen_at, self._clock()
        self._seen_at = now
        if (silence := now - before) > DOWN_SECONDS:
            self._host_missed_since.clear()
            for room in self._rooms.values():
                if room.table:
                    upkeep.excuse(room.table, silence)
            self.world.database.run(tables.excuse, silence, now)
        return now

    def room(self, table_id: str) -> Room:
        """Whether there is such a table is found out when the room is first used."""
        table_id = table_id.lower()
        if not _ID.fullmatch(table_id):
            raise NotFoundError("no_such_table")
        if table_id not in self._rooms:
            self._rooms[table_id] = Room(table_id, self.world)
        room = self._rooms[table_id]
        room.used_at = time.monotonic()
        return room

    async def add(self, table: Table) -> Room:
        now = self.now()
        await self.world.database.run(tables.save, [tables.take_change(table, now)], now)
        return self.room(table.id)

    async def sweep(self) -> None:
        now, run = self.now(), self.world.database.run
        _, due, revs = await asyncio.gather(
            run(tables.beat, now), run(tables.due, now), run(tables.revs_since, now - DOWN_SECONDS)
        )
        for table_id, rev in revs.items():
            if (room := self._rooms.get(table_id)) and room.table and room.table.rev < rev:
                await room.catch_up(rev)
        for table_id in due:
            self.room(table_id).wake()
        for room in list(self._rooms.values()):
            if not room.is_busy and time.monotonic() - room.used_at > IDLE_SECONDS:
                del self._rooms[room.id]
                self._host_missed_since.pop(room.id, None)
            elif self._host_is_gone(room, now):
                await room.change(upkeep.replace_absent_host)
            elif room.table and room.table.votes and room.presence.watchers:
                # The last person whose consent was needed may have gone.
                await room.change(votes.settle)

    def _host_is_gone(self, room: Room, now: float) -> bool:
        """Time counts only while another player is there to miss them, so a game that rests keeps its host."""
        if room.table and upkeep.host_is_missed(room.table, room.presence.people(now)):
            return now - self._host_missed_since.setdefault(room.id, now) >= HOST_SECONDS
        self._host_missed_since.pop(room.id, None)
        return False

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self.sweep()
            except StoreError:
                pass  # It has been logged.
            except Exception:
                log.exception("The sweep failed.")
            await asyncio.sleep(SWEEP_SECONDS)
