"""Runs queries off the event loop, and commits those that arrive together as one."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from hanpan.core.errors import HanpanError
from hanpan.store.opening import describe, open_engine

P = ParamSpec("P")
T = TypeVar("T")

_LARGEST_GROUP = 500

log = logging.getLogger(__name__)


class StoreError(HanpanError):
    """The database failed, and kept nothing of the query."""


class _Job(NamedTuple):
    query: Callable[[Connection], Any]
    outcome: Future[Any]


class Database:
    """One thread runs all queries in order. A synced commit is slow, so each takes all that are waiting."""

    def __init__(self, where: str | os.PathLike[str]) -> None:
        self._engine = open_engine(where)
        self.shown = describe(self._engine.url)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="database", daemon=True)
        self._thread.start()

    def run(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """The query's result, once it is committed. It takes its place in the order now, not when it is awaited."""
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()
        self._jobs.put(_Job(lambda connection: query(connection, *args, **kwargs), outcome))
        return asyncio.wrap_future(outcome)

    def close(self) -> None:
        """Finish the queries that are waiting."""
        self._jobs.put(None)
        self._thread.join()
        self._engine.dispose()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty() and len(waiting) < _LARGEST_GROUP:
                waiting.append(self._jobs.get())
            if group := [job for job in waiting if job]:
                self._commit(group)
            if None in waiting:
                return

    def _commit(self, group: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                results = [job.query(connection) for job in group]
        except Exception as error:
            if len(group) > 1:
                # One query's failure must not be the others'.
                for job in group:
                    self._commit([job])
            elif isinstance(error, SQLAlchemyError):
                log.error("The database failed: %s", getattr(error, "orig", error))
                group[0].outcome.set_exception(StoreError("not_stored"))
            else:
                group[0].outcome.set_exception(error)
        else:
            for job, result in zip(group, results, strict=True):
                job.outcome.set_result(result)
