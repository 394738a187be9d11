"""The query that keeps the turn clocks fair when the server was down, or the computer's clock was set."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select, update

from hanpan.store import check_ins, outages, pubsub
from hanpan.store.schema import heartbeat, tables
from hanpan.table.time_control import DAY, Outage

# A server ticks each second. A greater step than this, forward or back, was not time in which to play.
MAX_STEP_SECONDS = 3
# While a clock runs, the time is stored this often. After a crash, the turns in progress gain what was not stored.
NOTE_SECONDS = 15
# With every deadline far off, as in games by days, it waits for this share of the time left until the nearest.
NOTE_SHARE = 0.01

_CLOCK_RUNS = tables.c.deadline > 0


class Tick(NamedTuple):
    """The time up to which the deadlines are known to be fair, the time then stored, and the tables that were moved."""

    at: float
    noted: float
    moved: list[str]


def tick(
    connection: Connection, clock: Callable[[], float], previous: Tick | None = None, must_note: bool = True
) -> Tick | None:
    """Move the deadlines by any step in the time, and record it. None if another server is doing this just now.

    `previous` is the caller's last committed tick. That and the other servers' check-ins stand in for the stored time,
    so unless it `must_note` that, it seldom writes.
    """
    noted = connection.execute(select(heartbeat.c.at)).scalar_one()
    nearest = connection.scalar(select(func.min(tables.c.deadline)).where(_CLOCK_RUNS))
    now = clock()
    if nearest is None and outages.would_matter(connection):
        nearest = now + DAY
    if nearest is None:
        # With nothing being timed there is nothing to note, and the disk may rest.
        return Tick(now, 0, []) if not noted or _note(connection, noted, 0) else None
    last = previous.at if previous and previous.noted == noted else noted
    if abs(now - last) > MAX_STEP_SECONDS:
        last = max([last, *(each.at for each in check_ins.latest(connection) if each.follows(noted))])
    is_step = abs(now - last) > MAX_STEP_SECONDS
    if is_step or must_note or abs(now - noted) >= max(NOTE_SECONDS, NOTE_SHARE * (nearest - now)):
        if not _note(connection, noted, now):
            return None
        noted = now
    if not is_step:
        return Tick(now, noted, [])
    # Nobody gets more than a whole turn, and a turn that has only just begun needs no correction.
    whole_turn, shifted = now + tables.c.turn_seconds, tables.c.deadline + (now - last)
    is_old = ~tables.c.deadline.between(whole_turn - MAX_STEP_SECONDS, whole_turn + MAX_STEP_SECONDS)
    correct = update(tables).where(_CLOCK_RUNS, is_old)
    deadline = case((shifted > whole_turn, whole_turn), else_=shifted)
    corrected = correct.values(deadline=deadline, version=tables.c.version + 1)
    versions = {row.id: row.version for row in connection.execute(corrected.returning(tables.c.id, tables.c.version))}
    if 0 < last < now:
        versions |= {row.id: row.version for row in outages.record(connection, Outage(last, now))}
    pubsub.publish(connection, (pubsub.Notification(*each) for each in versions.items()))
    return Tick(now, now, list(versions))


def _note(connection: Connection, before: float, now: float) -> bool:
    """Store the time, unless another server is doing so, or has since `before` was read."""
    unchanged = select(heartbeat.c.id).where(heartbeat.c.at == before).with_for_update(skip_locked=True)
    if connection.scalar(unchanged) is None:
        return False
    connection.execute(update(heartbeat).values(at=now))
    return True
