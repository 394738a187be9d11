"""Notifications between the servers that share a PostgreSQL. Each is only a hint to read the store again."""

import asyncio
import logging
import math
import selectors
import socket
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import URL, Connection, text

from hanpan.store.dialects import cause_of, is_postgresql

if TYPE_CHECKING:
    from psycopg.pq.abc import PGconn

# Stands for the version in a change that has none, such as who is present. It is later than every real one.
ANY_VERSION = 2**31

# Every server listens on this channel, for pings and for work. Each table has one more, which begins with it.
_CHANNEL = "hanpan_"
_WORK = "work"
_NOTIFY = text(
    f"SELECT pg_notify('{_CHANNEL}' || id, payload)"
    " FROM unnest(string_to_array(:ids, ','), string_to_array(:payloads, ',')) AS items (id, payload)"
)
_NOTIFY_ALL = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
_CHANGES_AT_ONCE = 200
_RETRY_SECONDS = 0.5
# A listener that waits this long for an answer, or for a ping that it wants, has a connection that doesn't work.
SILENCE_SECONDS = 5
# An empty query shows that the connection is alive, and writes nothing.
_PROBE_SECONDS = 1
# Only a ping shows that notifications get through, as they don't through some poolers. It is a write, so it is rare.
PING_SECONDS = 600

log = logging.getLogger(__name__)


class Notification(NamedTuple):
    """A notification that a table has changed. With `needs_worker`, it waits on a move that nobody has leased."""

    table_id: str
    version: int = ANY_VERSION
    needs_worker: bool = False


def publish(connection: Connection, items: Iterable[Notification]) -> None:
    """Publishes the notifications when the transaction commits."""
    if is_postgresql(connection) and (items := list(items)):
        ids, versions = ",".join(item.table_id for item in items), ",".join(str(item.version) for item in items)
        connection.execute(_NOTIFY, {"ids": ids, "payloads": versions})
        if any(item.needs_worker for item in items):
            connection.execute(_NOTIFY_ALL, {"payload": _WORK})


def ping(connection: Connection) -> None:
    """Publishes an empty notification."""
    connection.execute(_NOTIFY_ALL, {"payload": ""})


class Subscriber:
    """Hears of the tables that it is subscribed to, and of no others.

    It also gives a notification for each table once it has begun to hear of it, or has connected again, as anything
    may have changed before. It listens in a thread, since Windows' event loop can't wait on the driver's socket.
    """

    def __init__(self, url: URL) -> None:
        # As for the queries' connection. libpq would read the URL differently, such as a space in it.
        _, self._options = url.get_dialect()().create_connect_args(url)
        self._changes: deque[tuple[str, bool]] = deque()
        self._waker: socket.socket | None = None
        self._subscribed: set[str] = set()
        self._is_failing = False
        self._ping_due_at = math.inf

    @property
    def wants_ping(self) -> bool:
        """Whether it has heard no notification since it connected, or for `PING_SECONDS`."""
        return time.monotonic() >= self._ping_due_at

    def subscribe(self, table_id: str) -> None:
        self._change(table_id, True)

    def unsubscribe(self, table_id: str) -> None:
        self._change(table_id, False)

    async def listen(self, on_notification: Callable[[Notification], None], on_work: Callable[[], None]) -> None:
        """Runs until it is cancelled. `on_work` is told when any table at all `needs_worker`."""
        loop = asyncio.get_running_loop()

        def deliver(items: list[Notification], has_work: bool) -> None:
            if self._waker:
                for item in items:
                    on_notification(item)
                if has_work:
                    on_work()

        def post(items: list[Notification], has_work: bool) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(deliver, items, has_work)

        self._waker, woken = socket.socketpair()
        self._waker.setblocking(False)
        Thread(target=self._work, args=[woken, post], name="database listener", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            self._waker.close()
            self._waker = None

    def _change(self, table_id: str, is_wanted: bool) -> None:
        self._changes.append((table_id, is_wanted))
        if self._waker:
            with suppress(BlockingIOError):
                self._waker.send(b"!")

    # In the thread

    def _work(self, woken: socket.socket, post: Callable[[list[Notification], bool], None]) -> None:
        import psycopg

        with woken:
            while self._waker:
                try:
                    with closing(psycopg.connect(**self._options, autocommit=True)) as connection:
                        return self._hear(connection.pgconn, woken, post)
                except (psycopg.Error, OSError, ValueError) as error:
                    if self._waker and not self._is_failing:
                        log.warning("Not hearing from the other servers: %s", cause_of(error))
                    self._is_failing = True
                time.sleep(_RETRY_SECONDS)
        return None

    def _hear(
        self, connection: "PGconn", woken: socket.socket, post: Callable[[list[Notification], bool], None]
    ) -> None:
        """Returns once `listen` has. It never waits for an answer, which a frozen database would not give."""
        self._changes.extendleft((table_id, True) for table_id in self._subscribed)
        connection.nonblocking = 0
        connection.send_query(f'LISTEN "{_CHANNEL}"'.encode())
        # The tables whose subscription is on its way, or None while nothing is.
        asked: list[str] | None = []
        asked_at = self._ping_due_at = time.monotonic()
        with selectors.DefaultSelector() as selector:
            selector.register(woken, selectors.EVENT_READ)
            selector.register(connection.socket, selectors.EVENT_READ)
            while True:
                ready = [key.fileobj for key, _ in selector.select(_PROBE_SECONDS)]
                if woken in ready and not woken.recv(4096):
                    return
                connection.consume_input()
                items, has_work = [], False
                if asked is not None and _is_answered(connection):
                    items, asked = [Notification(table_id) for table_id in asked], None
                if asked is None and (self._changes or time.monotonic() - asked_at >= _PROBE_SECONDS):
                    asked, asked_at = self._send_changes(connection), time.monotonic()
                while notification := connection.notifies():
                    self._ping_due_at = time.monotonic() + PING_SECONDS
                    if self._is_failing:
                        log.warning("Hearing from the other servers again.")
                    self._is_failing, payload = False, notification.extra.decode()
                    if table_id := notification.relname.decode().removeprefix(_CHANNEL):
                        items.append(Notification(table_id, int(payload)))
                    has_work |= payload == _WORK
                if items or has_work:
                    post(items, has_work)
                if time.monotonic() - asked_at >= SILENCE_SECONDS and asked is not None:
                    raise TimeoutError("the database does not answer")
                if time.monotonic() - self._ping_due_at >= SILENCE_SECONDS:
                    raise TimeoutError("no notification arrives")

    def _send_changes(self, connection: "PGconn") -> list[str]:
        """Returns the tables that it subscribes to. With no changes, the query is empty."""
        changes = dict(self._changes.popleft() for _ in range(min(len(self._changes), _CHANGES_AT_ONCE)))
        wanted = [table_id for table_id, is_wanted in changes.items() if is_wanted]
        self._subscribed.difference_update(changes)
        self._subscribed.update(wanted)
        commands = (
            f'{"LISTEN" if is_wanted else "UNLISTEN"} "{_CHANNEL}{each}"' for each, is_wanted in changes.items()
        )
        connection.send_query(";".join(commands).encode())
        return wanted


def _is_answered(connection: "PGconn") -> bool:
    """Whether the last query is complete. It raises if that was refused."""
    while not connection.is_busy():
        if (result := connection.get_result()) is None:
            return True
        if result.error_message:
            raise ConnectionError(result.error_message.decode(errors="replace"))
    return False
