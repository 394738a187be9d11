"""Works out a person's accuracy in a finished game when they ask for it, and stores it.

Nothing is worked out unasked, so a game that nobody looks back on costs the server nothing.
"""

from collections.abc import Callable

from hanpan.coach import accuracy
from hanpan.coach.accuracy import GameAccuracy, OwnMoves
from hanpan.server.workers.review_steps import DECISIONS_A_JOB
from hanpan.server.workers.runner import BotRunner
from hanpan.store import accuracies, reviews
from hanpan.store.database import Database
from hanpan.table.errors import NotFoundError, TooMuchError


class AccuracyReviewer:
    """Reviews one game at a time for each person, in short jobs that take their turn with everyone else's."""

    def __init__(self, database: Database, workers: BotRunner) -> None:
        self._run, self._read = database.run, database.read
        self._work = workers.work
        self._busy_for: set[str] = set()

    async def review(self, person: str, own: OwnMoves, charge: Callable[[], None]) -> GameAccuracy:
        """`charge` is called, and may refuse, before any work is done."""
        if person in self._busy_for:
            raise TooMuchError("server_busy")
        self._busy_for.add(person)
        try:
            if stored := await self._read(accuracies.find, person, own["table_id"]):
                return stored
            charge()
            if stored := await self._run(accuracies.add, person, await self._summary(person, own)):
                return stored
            raise NotFoundError("no_such_table")
        finally:
            self._busy_for.remove(person)

    async def _summary(self, person: str, own: OwnMoves) -> GameAccuracy:
        plan = await self._work(person, "review", accuracy.plan, own)
        known, wanted = await self._read(reviews.find, plan["digest"]), set(plan["pending"])
        decisions = [each for each in known.review["decisions"] if each["index"] in wanted] if known else []
        pending = sorted(wanted - {each["index"] for each in decisions})
        for start in range(0, len(pending), DECISIONS_A_JOB):
            some = pending[start : start + DECISIONS_A_JOB]
            decisions += await self._work(person, "review", accuracy.judge, own["record"], some)
        return await self._work(person, "review", accuracy.summarise, own, decisions)
