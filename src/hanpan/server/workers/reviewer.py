"""Reviews on the server: the graph at once, and then the decisions, a few at a time and stored as they come."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from hanpan.coach.review import review_key
from hanpan.core.errors import HanpanError
from hanpan.server.workers.review_steps import first_step, next_step
from hanpan.server.workers.runner import CORES, BotRunner
from hanpan.store import reviews
from hanpan.store.database import Database
from hanpan.table import limits
from hanpan.table.errors import TooMuchError

# A review whose process has died is taken up by another after this long.
_LEASE_SECONDS = 30
_POLL_SECONDS = 2
# The steps that are with the workers, running or waiting: of one caller's reviews, and of all.
_STEPS_A_CALLER = max(CORES, 2)
_STEPS = 4 * _STEPS_A_CALLER


class Reviewer:
    """Takes requests for reviews, and works through the unfinished ones, whose queue is the database."""

    def __init__(self, database: Database, workers: BotRunner, clock: Callable[[], float]) -> None:
        self._run, self._read = database.run, database.read
        self._workers = workers
        self._clock = clock
        self._may_have_work = asyncio.Event()
        self._leasing = asyncio.Lock()
        # By digest, who asked for each review that has a step with the workers.
        self._under_way: dict[str, str] = {}

    async def progress(self, digest: str) -> reviews.Progress | None:
        return await self._read(reviews.find, digest)

    async def ask_for(self, caller: str, data: bytes, first_seat: int | None, charge: Callable[[], None]) -> str:
        """The digest under which a record's review is kept. `charge` is called, and may refuse, if it is a new one."""
        digest, record = await self._workers.work(caller, "hint", review_key, data)
        if await self.progress(digest) is None:
            is_crowded = await self._read(reviews.unfinished) >= limits.CROWD_OF_REVIEWS
            most = limits.MAX_REVIEWS_IN_A_CROWD if is_crowded else limits.MAX_REVIEWS_A_GUEST
            if await self._read(reviews.unfinished, caller) >= most:
                raise TooMuchError("server_busy")
            charge()
            job = reviews.Job(digest, record, await self._workers.work(caller, "analysis", first_step, record), caller)
            await self._run(reviews.add, job, self._clock())
        if first_seat is not None:
            await self._run(reviews.put_first, digest, first_seat)
        self._may_have_work.set()
        return digest

    def background_tasks(self) -> list[Callable[[], Awaitable[None]]]:
        """The background tasks, which the server runs side by side, each in a loop."""
        return [self._work_on_one] * _STEPS

    async def _work_on_one(self) -> None:
        job = await self._lease()
        try:
            await self._advance(job)
        finally:
            del self._under_way[job.digest]
            self._may_have_work.set()

    async def _lease(self) -> reviews.Job:
        """Waits for a review whose caller has room for another step."""
        async with self._leasing:
            while True:
                self._may_have_work.clear()
                busy = [
                    caller for caller, steps in Counter(self._under_way.values()).items() if steps >= _STEPS_A_CALLER
                ]
                if job := await self._run(reviews.lease, self._clock(), _LEASE_SECONDS, busy, list(self._under_way)):
                    self._under_way[job.digest] = job.asked_by
                    return job
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._may_have_work.wait()

    async def _advance(self, job: reviews.Job) -> None:
        try:
            review = await self._workers.work(job.asked_by, "review", next_step, job.digest, job.record, job.review)
        except HanpanError:
            # A worker's failure has been logged, and the review is taken up again when its lease ends.
            return
        if review is None:
            await self._run(reviews.remove, job.digest)
            return
        # A lease that has just ended sends the review to the back of the queue, so a long one holds up no short one.
        await self._run(reviews.advance, job.digest, review, self._clock() - 1)
