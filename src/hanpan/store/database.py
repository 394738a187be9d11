"""Runs queries off the event loop, and commits those that arrive together in one transaction."""

import asyncio
import logging
import os
import socket
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from hanpan.core.errors import HanpanError
from hanpan.store import clocks
from hanpan.store.dialects import cause_of, is_corruption, is_postgresql
from hanpan.store.opening import empty_log, explaining_failures, open_engine, reading_engine, run_pragma
from hanpan.store.urls import describe

P = ParamSpec("P")
T = TypeVar("T")

# A database that has not answered a group of queries after this long counts as frozen.
TIMEOUT_SECONDS = 8
# How often SQLite's write-ahead log is moved into the main file, so that a plain copy of that file is whole,
# and how often PostgreSQL's clock is read.
CHECKPOINT_SECONDS = 3
_WATCHDOG_SECONDS = 0.5

_MAX_GROUP = 500
# On a busy server the next group gathers for up to this long, the longer the busier, which saves most of the commits.
_GATHER_SECONDS = 0.02
# A server is busy while this share of its latest groups had several jobs: a moving average over about 20 groups.
_BUSY_SHARE, _AVERAGED_GROUPS = 0.2, 20

log = logging.getLogger(__name__)


class DamagedError(HanpanError):
    """Stored data that can't be read or replayed. Trying again won't help."""


class StoreError(HanpanError):
    """A passing failure of the database. The query was not stored, unless the failure came during its commit."""


class _Job(NamedTuple):
    """A queued query. With `items` it takes a list of them, and adjacent jobs of the same query run as one."""

    query: Callable[..., Any]
    items: Sequence[Any] | None
    future: asyncio.Future[Any]


class Database:
    """The server's two connections: one for all that writes, in order, and one for reads, which wait for no commit.

    Attributes:
        is_shared: Whether other servers may be writing to it too.
        failure_causes: Why queries have failed since the last write that succeeded. Each is logged once.
    """

    def __init__(self, where: str | os.PathLike[str]) -> None:
        self._engine = open_engine(where)
        self.url = self._engine.url
        self.name = describe(self.url)
        self.is_shared = is_postgresql(self._engine)
        self.failures = 0
        self.failure_causes: set[str] = set()
        self._is_damaged = False
        self._clock_offset = time.time() - time.monotonic()
        self._writer = _QueryThread(self, self._engine, "database", _GATHER_SECONDS)
        self._reader = _QueryThread(self, reading_engine(self.url), "database reader", 0)
        # A trial, rolled back, of what a server does first: damage there is refused now, in one line.
        with explaining_failures(self.url), self._engine.connect() as connection:
            clocks.tick(connection, self.now)
        if self.is_shared:
            self._synchronize_clock()
        self._writer.start(self._synchronize_clock if self.is_shared else self._checkpoint)
        self._reader.start()

    @property
    def commits(self) -> int:
        return self._writer.commits + self._reader.commits

    @property
    def busy_seconds(self) -> float:
        return self._writer.busy_seconds + self._reader.busy_seconds

    def now(self) -> float:
        """The time in Unix seconds. A shared database's own clock gives it, so that all its servers agree."""
        return time.monotonic() + self._clock_offset if self.is_shared else time.time()

    def run(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """The query's result, once it is committed. It takes its place in the order now, not when it is awaited."""
        return self._writer.queue(lambda connection: query(connection, *args, **kwargs), None)

    def write(self, query: Callable[[Connection, Sequence[T]], None], items: Sequence[T]) -> asyncio.Future[None]:
        """Like `run`, for a query that can take other callers' items together with these."""
        return self._writer.queue(query, items)

    def read(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Like `run`, for a query that only reads. It sees all that is committed, and overtakes all that is not."""
        return self._reader.queue(lambda connection: query(connection, *args, **kwargs), None)

    async def empty_log(self) -> bool:
        """Rids SQLite's write-ahead log of what has been deleted. False if that must be tried again later."""
        return self.is_shared or await asyncio.to_thread(empty_log, self._engine)

    def close(self) -> None:
        """Finishes the queries that are waiting, unless the database is frozen."""
        # The last connection to close moves SQLite's log into the main file, and must be able to write.
        self._reader.close()
        self._writer.close()

    def _checkpoint(self) -> None:
        try:
            run_pragma(self._engine, "wal_checkpoint(PASSIVE)")
        except (SQLAlchemyError, sqlite3.Error) as error:
            self.log_failure(cause_of(error))

    def _synchronize_clock(self) -> None:
        # The queries report a database that has failed.
        with suppress(SQLAlchemyError):
            connection = self._writer.connect()
            with connection.begin():
                asked_at = time.monotonic()
                theirs = float(connection.exec_driver_sql("SELECT extract(epoch FROM clock_timestamp())").scalar_one())
                # It was read at some moment since `asked_at`, so any offset between these two may be right.
                self._clock_offset = min(max(self._clock_offset, theirs - time.monotonic()), theirs - asked_at)

    def translate(self, error: Exception) -> Exception:
        """The error for a query's caller. One that the query itself raised stays as it is."""
        if not isinstance(error, SQLAlchemyError):
            return error
        self.failures += 1
        if is_corruption(error):
            if not self._is_damaged:
                log.error("The database is damaged: %s. See `hanpan backup --help`.", cause_of(error))
            self._is_damaged = True
            return DamagedError("table_damaged")
        self.log_failure(cause_of(error))
        return StoreError("not_stored")

    def log_failure(self, cause: str) -> None:
        if cause not in self.failure_causes:
            log.error("The database failed: %s", cause)
            self.failure_causes.add(cause)


class _QueryThread:
    """One connection: a thread that runs its queries in order, and a watchdog for when that one hangs.

    A synced commit is slow, so each takes all the queries that are waiting.
    """

    def __init__(self, database: Database, engine: Engine, name: str, gather_seconds: float) -> None:
        self.commits = 0
        self.busy_seconds = 0.0
        self._database, self._engine, self._name, self._gather_seconds = database, engine, name, gather_seconds
        self._connection: Connection | None = None
        self._driver_connection: Any = None
        event.listen(engine, "connect", self._note_driver_connection, insert=True)
        # None asks the thread to stop.
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._running_group: list[_Job] | None = None
        self._abandoned_group: list[_Job] | None = None
        self._is_frozen = False

    def start(self, upkeep: Callable[[], None] | None = None) -> None:
        """`upkeep` is run between groups, every `CHECKPOINT_SECONDS`."""
        self._worker = Thread(target=self._work, args=[upkeep], name=self._name, daemon=True)
        self._watchdog = Thread(target=self._watch, name=f"{self._name} watchdog", daemon=True)
        self._worker.start()
        self._watchdog.start()

    def close(self) -> None:
        self._jobs.put(None)
        self._watchdog.join()

    def queue(self, query: Callable[..., Any], items: Sequence[Any] | None) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(query, items, future))
        return future

    def _take_jobs(self, wait_seconds: float) -> tuple[list[_Job], bool]:
        """The jobs that are waiting, and whether a request to stop follows them."""
        jobs: list[_Job] = []
        with suppress(Empty):
            while len(jobs) < _MAX_GROUP:
                job = self._jobs.get(block=not jobs, timeout=wait_seconds)
                if job is None:
                    return jobs, True
                jobs.append(job)
        return jobs, False

    # In the worker's thread

    def _work(self, upkeep: Callable[[], None] | None) -> None:
        busy_share, checkpointed_at, is_stopping = 0.0, time.perf_counter(), False
        while not is_stopping:
            group, is_stopping = self._take_jobs(CHECKPOINT_SECONDS)
            self._running_group, began = group, time.perf_counter()
            if group:
                self._commit(group)
            if upkeep and began - checkpointed_at >= CHECKPOINT_SECONDS:
                upkeep()
                checkpointed_at = began
            self._running_group = None
            self.busy_seconds += time.perf_counter() - began
            busy_share += ((len(group) > 1) - busy_share) / _AVERAGED_GROUPS
            if self._gather_seconds and busy_share > _BUSY_SHARE:
                time.sleep(busy_share * self._gather_seconds)
        self._disconnect()
        self._engine.dispose()

    def _commit(self, group: list[_Job], may_reconnect: bool = True) -> None:
        stage = "begin"
        try:
            connection = self.connect()
            connection.begin()
            stage, self._is_frozen = "queries", False
            results = _run_queries(connection, group)
            if self._running_group is self._abandoned_group:
                return self._disconnect()
            stage = "commit"
            connection.commit()
        except Exception as error:
            self._disconnect()
            if self._running_group is self._abandoned_group:
                return None
            is_disconnected = isinstance(error, DBAPIError) and error.connection_invalidated
            # A commit that lost its connection may have been made, so it is never repeated.
            if is_disconnected and may_reconnect and stage != "commit":
                self._commit(group, may_reconnect=False)
            elif len(group) == 1 or stage == "begin" or is_disconnected:
                _deliver(group, [self._database.translate(error) for _ in group])
            else:
                # One query's failure must not be the others'.
                for job in group:
                    if self._running_group is not self._abandoned_group:
                        self._commit([job])
        else:
            self.commits += 1
            if self._database.failure_causes and any(job.items for job in group):
                log.warning("The database works again.")
                self._database.failure_causes.clear()
            _deliver(group, results)

    def connect(self) -> Connection:
        self._connection = self._connection or self._engine.connect()
        return self._connection

    def _note_driver_connection(self, connection: object, _: object) -> None:
        self._driver_connection = connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._connection.rollback()
            self._connection.close()
            self._connection = None

    # In the watchdog's thread

    def _watch(self) -> None:
        """Refuses a group that takes too long, and from then on all that waits, until the database answers again."""
        # Time is counted in rounds, so that a pause of this whole process is not held against the database.
        watched, seconds = None, 0.0
        while self._worker.is_alive():
            self._worker.join(_WATCHDOG_SECONDS)
            group = self._running_group
            watched, seconds = group, seconds + _WATCHDOG_SECONDS if group is watched else 0
            if group is None or seconds < (_WATCHDOG_SECONDS if self._is_frozen else TIMEOUT_SECONDS):
                continue
            waiting, is_stopping = self._take_jobs(0)
            refused = waiting if group is self._abandoned_group else group + waiting
            self._abandoned_group, self._is_frozen = group, True
            self._database.failures += len(refused)
            _deliver(refused, [StoreError("not_stored") for _ in refused])
            if seconds >= TIMEOUT_SECONDS:
                self._database.log_failure("it does not answer")
                self._break_connection()
            if is_stopping:
                self._jobs.put(None)
                return

    def _break_connection(self) -> None:
        """Frees the worker to connect again. A frozen PostgreSQL's machine still answers TCP's own probes."""
        if self._database.is_shared:
            # The driver raises errors of its own if the connection has just been closed.
            with suppress(Exception), socket.socket(fileno=socket.dup(self._driver_connection.fileno())) as duplicate:
                duplicate.shutdown(socket.SHUT_RDWR)


def _run_queries(connection: Connection, group: list[_Job]) -> list[Any]:
    results = []
    for query, adjacent in groupby(group, key=lambda job: job.query):
        jobs = list(adjacent)
        items = [item for job in jobs for item in job.items or ()]
        results += [query(connection) if jobs[0].items is None else query(connection, items)] * len(jobs)
    return results


def _deliver(jobs: list[_Job], results: list[Any]) -> None:
    def resolve_futures() -> None:
        for job, result in zip(jobs, results, strict=True):
            if job.future.done():
                continue
            if isinstance(result, Exception):
                job.future.set_exception(result)
            else:
                job.future.set_result(result)

    if jobs:
        # A loop that has closed has nobody left to tell.
        with suppress(RuntimeError):
            jobs[0].future.get_loop().call_soon_threadsafe(resolve_futures)
