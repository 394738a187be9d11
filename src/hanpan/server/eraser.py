"""The background job that erases the people who have asked to be deleted."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from hanpan.store import erasing, erasures, finding
from hanpan.store.database import DamagedError, Database, StoreError

_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Eraser:
    """Works through the queue of erasures, those that a crash or another server has left included."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._was_asked = asyncio.Event()
        self._log_has_traces = False

    async def ask(self, credential: str) -> None:
        """Once this returns, the device's person is signed out everywhere, and is sure to be erased."""
        await self._database.run(erasures.add, credential, self._now())
        self._was_asked.set()

    async def run(self) -> None:
        """Runs until it is cancelled."""
        while True:
            self._was_asked.clear()
            pause: float = erasures.LEASE_SECONDS
            try:
                due_at = await self._database.read(erasures.next_due)
                if due_at is not None or self._log_has_traces:
                    await self.erase_due()
                    pause = _RETRY_SECONDS if due_at is None else min(max(due_at - self._now(), 0.1), pause)
            except Exception as error:
                # The store logs its own failures.
                if not isinstance(error, StoreError | DamagedError):
                    log.exception("A person could not be erased. It will be tried again.")
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._was_asked.wait()

    async def erase_due(self) -> None:
        """A table at a time, so that moves go on in between."""
        run = self._database.run
        while person_id := await run(erasures.lease, self._now()):
            for table_id in await self._database.read(finding.tables_with_words_of, person_id):
                await run(erasing.erase_at_table, person_id, table_id, self._now())
            await run(erasing.erase_guest, person_id)
            self._log_has_traces = True
        if self._log_has_traces:
            self._log_has_traces = not await self._database.empty_log()
