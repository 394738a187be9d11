"""One table in the server's memory. That is only a cache: nothing is shown to anyone until it is stored."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection

from hanpan.core.errors import HanpanError
from hanpan.server.logs import table_tag
from hanpan.server.realtime import history
from hanpan.server.realtime.broadcaster import Broadcaster
from hanpan.server.realtime.context import RoomContext
from hanpan.server.realtime.presence import Watcher
from hanpan.store import presence, tables
from hanpan.store.clocks import MAX_STEP_SECONDS
from hanpan.store.database import DamagedError, StoreError
from hanpan.store.tables import StoredTable
from hanpan.table.commands import Command, PlayPending
from hanpan.table.context import CommandContext
from hanpan.table.errors import NotFoundError
from hanpan.table.render import Snapshot, Viewer, check_seat
from hanpan.table.seats import Person
from hanpan.table.service import Result, TableService
from hanpan.table.table import Table

# Runs a command at a table. It may refuse even afterwards, and then nothing is stored.
Handler = Callable[[TableService, CommandContext], Result]

_TRIES = 20
# A damaged table is read again this much later, in case it has been mended.
_DAMAGE_SECONDS = 60
# A log this long is replayed in a thread, as it would hold up every other table.
_LONG_LOG = 200

log = logging.getLogger(__name__)


class Room:
    """One table's cached state, and the lock that orders changes to it.

    Attributes:
        is_stale: Whether the store may hold something else, so that it must be read before the cache is used.
    """

    def __init__(self, table_id: str, context: RoomContext, stored: StoredTable | None = None) -> None:
        self.id = table_id
        self.broadcaster = Broadcaster(context)
        self.is_stale = False
        self.used_at = time.monotonic()
        self._stored = stored
        # The last state that anyone may have been shown, which outlasts a discarded cache.
        self._shown = tables.Head()
        self._context = context
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._pending_moves: asyncio.Task[None] | None = None
        self._damaged_until = 0.0
        self._is_leaving_untold = False
        # Whether a write that the next read must see may still be on its way: a correction, or a change given up on.
        self._reads_after_writes = False

    @property
    def table(self) -> Table | None:
        """The cached table, if there is one. It may be stale, or in the middle of a change."""
        return self._stored.table if self._stored else None

    @property
    def is_busy(self) -> bool:
        return bool(self.broadcaster.watchers or self._tasks) or self._lock.locked()

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[Table]:
        """The table as it is stored, with nobody in this process changing it meanwhile."""
        async with self._lock:
            yield (await self._current(check=self._context.database.is_shared)).table

    async def show(self, viewer: Viewer, since: int) -> history.Shown:
        async with self.locked() as table:
            check_seat(table, viewer)
            return history.show(self.broadcaster.snapshot(table), viewer, since)

    async def show_to_page(self, viewer: Viewer) -> history.Shown:
        """The table as the viewer's socket, which their page is about to open, would first show it."""
        async with self.locked() as table:
            return history.show(self.broadcaster.snapshot(table, arriving=viewer.person), viewer, 0, is_paged=True)

    async def handle(self, command: Command, person: Person | None = None) -> bool:
        """Run a command, store what happened, and then tell the watchers. Returns whether anything changed."""
        async with self._lock:
            _, changed = await self._commit(lambda service, context: service.handle(command, context), person, False)
            return changed is not None

    async def handle_and_show(
        self, handler: Handler, person: Person, viewer: Viewer, since: int | None
    ) -> history.Shown:
        """Like `handle`, and answers with the table. Without `since`, that has only the events of this command."""
        async with self._lock:
            snapshot, change = await self._commit(handler, person, check=self._context.database.is_shared)
            before = change.base.rev if change else snapshot.table.rev
            return history.show(snapshot, viewer, before if since is None else since)

    # Who is here

    async def watch(self, watcher: Watcher) -> None:
        async with self.locked() as table:
            check_seat(table, watcher.viewer)
            self.broadcaster.join(watcher)
            self.broadcaster.send_update(self.broadcaster.snapshot(table), [watcher])
            self.broadcaster.send_presence(table)
        self.report_presence()

    def unwatch(self, watcher: Watcher) -> None:
        self.broadcaster.leave(watcher)
        self.used_at = time.monotonic()
        if not self._is_leaving_untold:
            self._is_leaving_untold = True
            self._start(self._tell_of_leaving())

    def note_call(self, person: str) -> None:
        if self.broadcaster.note_call(person, self._context.clock.now()):
            self.report_presence()

    def report_presence(self) -> None:
        """Tell the other servers who is here, and try again later if the database fails."""
        database = self._context.database

        async def retry_on_failure(writing: asyncio.Future[None]) -> None:
            try:
                await writing
            except StoreError:
                await asyncio.sleep(presence.DEAD_SECONDS / 5)
                self.report_presence()

        if database.is_shared:
            report = presence.Report(self.id, self._context.server_id, self.broadcaster.here())
            self._start(retry_on_failure(database.write(presence.report, [report])))

    async def resend(self, watcher: Watcher) -> None:
        async with self._lock:
            self.broadcaster.send_update(self.broadcaster.snapshot((await self._current()).table), [watcher])

    async def send_heartbeat(self, watcher: Watcher) -> None:
        async with self._lock:
            self.broadcaster.send_heartbeat((await self._current()).table, [watcher])

    def send_due_heartbeats(self) -> None:
        """A heartbeat for each watcher who has been sent nothing since the last call."""
        if self.table is None or self.is_stale:
            self.invalidate()
        elif not self._lock.locked():
            quiet = [watcher for watcher in self.broadcaster.watchers if watcher.is_quiet]
            for watcher in self.broadcaster.watchers:
                watcher.is_quiet = True
            self.broadcaster.send_heartbeat(self.table, quiet)

    # In the background

    def invalidate(self, unless_version: int | None = None) -> None:
        """Have the store read again, at once if anyone is watching."""
        if self._stored is None or self._stored.head.version != unless_version:
            self.is_stale = True
            if self.broadcaster.watchers:
                self._start(self._refresh())

    def start_pending_moves(self) -> None:
        if self._context.runs_jobs and (self._pending_moves is None or self._pending_moves.done()):
            self._pending_moves = self._start(self._play_pending_moves())

    async def close(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _tell_of_leaving(self) -> None:
        """Once for all who have left together."""
        async with self._lock:
            self._is_leaving_untold = False
            self.report_presence()
            if self.table:
                self.broadcaster.send_presence(self.table)

    async def _refresh(self) -> None:
        try:
            async with self._lock:
                await self._current()
        except HanpanError:
            self.broadcaster.drop_watchers()

    async def _play_pending_moves(self) -> None:
        context = self._context
        try:
            # These have been logged, and the next sweep tries again.
            with suppress(StoreError, DamagedError, NotFoundError):
                while True:
                    async with self.locked() as table:
                        service = TableService(table)
                        pending = service.pending_move(context.clock.fair_until)
                        if pending is None:
                            return
                        view = None if pending.move else service.view_for_bot(pending)
                    command = PlayPending(pending, pending.move)
                    if view:
                        seed = context.rng.getrandbits(32)
                        chosen = await context.bot_runner.choose(
                            table.owner or self.id, pending.bot, seed, view, self._is_attended
                        )
                        command = PlayPending(pending, *chosen)
                    await self.handle(command)
        except Exception:
            log.exception("Table %s: a pending move could not be made.", table_tag(self.id))

    def _is_attended(self) -> bool:
        return self.broadcaster.has_anyone(self._context.clock.read())

    # With the lock held

    async def _current(self, check: bool = False) -> StoredTable:
        clock = self._context.clock
        # After a step in time, `now` makes every room stale. After an outage, a request may come before the sweep.
        may_be_unfair = clock.now() - clock.fair_until > MAX_STEP_SECONDS
        if may_be_unfair and (self.table is None or self.table.is_corrected_after_outage):
            clock.correct_deadlines()
            check = self._reads_after_writes = True
        if self._stored and not self.is_stale and not check:
            return self._stored
        if time.monotonic() < self._damaged_until:
            raise DamagedError("table_damaged")
        self.is_stale = False
        try:
            return await self._read()
        except BaseException as error:
            self._stored = None
            if isinstance(error, DamagedError):
                self._note_damage()
            raise

    def _note_damage(self) -> None:
        log.error("Table %s is damaged, and can't be opened.", table_tag(self.id))
        self._damaged_until = time.monotonic() + _DAMAGE_SECONDS

    async def _read(self) -> StoredTable:
        context, stored, broadcaster = self._context, self._stored, self.broadcaster
        elsewhere = broadcaster.elsewhere

        def query(connection: Connection) -> tuple[tables.Rows | None, list[presence.Present]]:
            others = presence.elsewhere(connection, self.id, context.server_id) if context.database.is_shared else []
            return tables.read(connection, self.id, stored.head if stored else None), others

        run = context.database.run if self._reads_after_writes else context.database.read
        rows, broadcaster.elsewhere = await run(query)
        self._reads_after_writes = False
        if rows is None:
            broadcaster.drop_watchers()
            raise NotFoundError("no_such_table")
        if stored is None or rows.is_whole:
            if not rows.passes_through(self._shown):
                log.warning("Table %s is stored as it was earlier, and goes on from there.", table_tag(self.id))
                broadcaster.drop_watchers()
            replay = partial(StoredTable.from_rows, self.id, rows)
            self._stored = stored = await asyncio.to_thread(replay) if rows.head.rev > _LONG_LOG else replay()
            behind = [each for each in broadcaster.watchers if each.rev < rows.head.rev or rows.deadline is not None]
            broadcaster.send_update(broadcaster.snapshot(stored.table), behind)
        elif rows.head != stored.head:
            self._catch_up(stored, rows)
        self._shown = stored.head
        if broadcaster.elsewhere != elsewhere:
            broadcaster.send_presence(stored.table)
        return stored

    def _catch_up(self, stored: StoredTable, rows: tables.Rows) -> None:
        """Show what other processes did, one command at a time."""
        broadcaster, table = self.broadcaster, stored.table
        orders, deadline, outages = dict(table.orders), table.deadline, table.outages
        for _ in stored.catch_up(rows):
            broadcaster.send_update(broadcaster.snapshot(table))
        if rows.entries or table.deadline != deadline or table.outages != outages:
            broadcaster.send_update(broadcaster.snapshot(table))
        else:
            broadcaster.send_orders(broadcaster.snapshot(table), orders)

    async def _commit(
        self, handler: Handler, person: Person | None, check: bool
    ) -> tuple[Snapshot, tables.Change | None]:
        """Run a command and store its result, starting again if another process wrote first.

        Without `check` the cache is trusted, as a write would find it outdated. A command that writes nothing would
        not, so that one is tried again on what is stored.
        """
        context, began = self._context, time.perf_counter()
        for _ in range(_TRIES):
            stored = await self._current(check)
            table, now = stored.table, context.clock.now()
            may_be_behind, check = context.database.is_shared and not check, True
            try:
                result = handler(
                    TableService(table), CommandContext(person, now, context.rng, self.broadcaster.people(now))
                )
                change = await self._save(stored, result, now) if result.changed else None
            except tables.OutdatedError:
                self._stored = None
                continue
            except BaseException as error:
                is_refusal = isinstance(error, HanpanError) and not isinstance(error, StoreError | DamagedError)
                if table.rev != stored.head.rev or not is_refusal:
                    self._stored = None
                if isinstance(error, DamagedError):
                    self._note_damage()
                if is_refusal and may_be_behind:
                    continue
                raise
            if change is None and may_be_behind:
                continue
            snapshot = self.broadcaster.snapshot(table)
            if change:
                self._announce(snapshot, result, change)
                context.metrics.note(change, time.perf_counter() - began)
            if result.refusal:
                raise result.refusal
            return snapshot, change
        raise StoreError("not_stored")

    async def _save(self, stored: StoredTable, result: Result, now: float) -> tables.Change:
        changes = [stored.change(result.entries, now, self._context.runs_jobs, self._context.subscribers)]
        if rematch := result.rematch:
            changes.append(StoredTable(rematch.table).change(rematch.entries, now))
        self._reads_after_writes = True
        await self._context.database.write(tables.save, changes)
        self._reads_after_writes = False
        self._shown = stored.head
        return changes[0]

    def _announce(self, snapshot: Snapshot, result: Result, change: tables.Change) -> None:
        if result.entries:
            self.broadcaster.send_update(snapshot)
        else:
            self.broadcaster.send_orders(snapshot, result.orders_before)
        if change.row["waits_on"] == "server":
            self.start_pending_moves()
