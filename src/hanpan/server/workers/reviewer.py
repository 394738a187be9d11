"""Reviews on the server: the graph at once, and then the decisions, a few at a time and stored as they come."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from hanpan.coach.review import Review, advance, outline, review_key
from hanpan.core.errors import HanpanError
from hanpan.play.reader import read_record
from hanpan.server.workers.runner import BACKGROUND_SLOTS, BotRunner
from hanpan.store import reviews
from hanpan.store.database import Database
from hanpan.table.errors import TooMuchError
from hanpan.table.limits import MAX_WAITING_REVIEWS

# A review whose process has died is taken up by another after this long.
_LEASE_SECONDS = 30
_POLL_SECONDS = 2
_DECISIONS_A_JOB = 6


def _outline(record: str) -> Review:
    return outline(read_record(record.encode()))


def _advance(job: reviews.Job) -> Review | None:
    """None for a review that another release began. It would not be asked for again."""
    if review_key(job.record.encode()).digest != job.digest:
        return None
    return advance(read_record(job.record.encode()), job.review, _DECISIONS_A_JOB)


class Reviewer:
    """Takes requests for reviews, and works through the unfinished ones, whose queue is the database."""

    def __init__(self, database: Database, workers: BotRunner, clock: Callable[[], float]) -> None:
        self._run = database.run
        self._work = workers.work
        self._clock = clock
        self._has_new_review = asyncio.Event()

    async def progress(self, digest: str) -> reviews.Progress | None:
        return await self._run(reviews.find, digest)

    async def ask_for(self, caller: str, data: bytes, first_seat: int | None, charge: Callable[[], None]) -> str:
        """The digest under which a record's review is kept. `charge` is called, and may refuse, if it is a new one."""
        digest, record = await self._work(caller, "hint", review_key, data)
        if await self.progress(digest) is None:
            if await self._run(reviews.unfinished) >= MAX_WAITING_REVIEWS:
                raise TooMuchError("server_busy")
            charge()
            job = reviews.Job(digest, record, await self._work(caller, "analysis", _outline, record))
            await self._run(reviews.add, job, self._clock())
        if first_seat is not None:
            await self._run(reviews.put_first, digest, first_seat)
        self._has_new_review.set()
        return digest

    def background_tasks(self) -> list[Callable[[], Awaitable[None]]]:
        """The background tasks, which the server runs side by side, each in a loop."""
        return [self._work_on_one] * BACKGROUND_SLOTS

    async def _work_on_one(self) -> None:
        self._has_new_review.clear()
        job = await self._run(reviews.lease, self._clock(), _LEASE_SECONDS)
        if job is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_new_review.wait(), _POLL_SECONDS)
            return
        try:
            review = await self._work(job.digest, "review", _advance, job)
        except HanpanError:
            # A worker's failure has been logged, and the review is taken up again when its lease ends.
            return
        if review is None:
            await self._run(reviews.remove, job.digest)
            return
        # A lease that has just ended sends the review to the back of the queue, so a long one holds up no short one.
        await self._run(reviews.advance, job.digest, review, self._clock() - 1)
