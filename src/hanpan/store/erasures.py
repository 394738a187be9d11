"""Queries about the people who have asked to be deleted. They are queued, so that a crash leaves none half erased."""

from sqlalchemy import Connection, func, insert, select, update

from hanpan.store import erasing, people
from hanpan.store.schema import erasures

# For this long, other servers leave an erasure to the one that has taken it on.
LEASE_SECONDS = 60


def add(connection: Connection, credential: str, now: float) -> None:
    """Sign this device's person out everywhere, and queue the rest."""
    person_id = people.lock_owner(connection, credential)
    erasing.sign_out_everywhere(connection, person_id)
    connection.execute(insert(erasures).values(person_id=person_id, due_at=now + erasing.SIGN_OUT_SECONDS))


def next_due(connection: Connection) -> float | None:
    due_at: float | None = connection.scalar(select(func.min(erasures.c.due_at)))
    return due_at


def lease(connection: Connection, now: float) -> str | None:
    """The person whose erasure is due first, if any is."""
    due = select(erasures.c.person_id).where(erasures.c.due_at <= now).order_by(erasures.c.due_at).limit(1)
    person_id: str | None = connection.scalar(due.with_for_update(skip_locked=True))
    connection.execute(update(erasures).where(erasures.c.person_id == person_id).values(due_at=now + LEASE_SECONDS))
    return person_id
