"""Queries about a person's devices: listing them, noting their visits, and signing them out."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from hanpan.store import people
from hanpan.store.deleting import count_deletion
from hanpan.store.schema import credentials, handovers, personal_links, signed_out

_ID_LENGTH = 16


class StoredDevice(NamedTuple):
    credential: str
    created_at: float
    seen_at: float
    user_agent: str


def id_of(credential: str) -> str:
    """The name by which a person's pages refer to one of their devices. It proves nothing."""
    return credential[:_ID_LENGTH]


def of_person(connection: Connection, person_id: str) -> list[StoredDevice]:
    """The one that was seen last comes first."""
    query = select(*credentials.c["digest", "created_at", "seen_at", "user_agent"])
    theirs = query.where(credentials.c.person_id == person_id).order_by(credentials.c.seen_at.desc())
    return [StoredDevice(*row) for row in connection.execute(theirs)]


def note_visit(connection: Connection, credential: str, now: float, user_agent: str) -> None:
    visit = {"seen_at": now, "user_agent": user_agent}
    connection.execute(update(credentials).where(credentials.c.digest == credential).values(visit))


def sign_out(connection: Connection, credential: str, device_id: str | None) -> bool:
    """Sign out one of the caller's devices, or with None, all their others. Returns whether it was any other.

    The links that those devices may know stop working. A device that leaves by itself keeps the personal link, which
    is its way back.
    """
    person_id = people.lock_owner(connection, credential)
    theirs = [device.credential for device in of_person(connection, person_id)]
    leaving = [each for each in theirs if (each != credential if device_id is None else id_of(each) == device_id)]
    is_other = device_id is None or leaving not in ([], [credential])
    if leaving or is_other:
        connection.execute(delete(handovers).where(handovers.c.person_id == person_id, ~handovers.c.all_tables))
    if is_other:
        connection.execute(delete(personal_links).where(personal_links.c.person_id == person_id))
    remove(connection, leaving)
    return is_other


def remove(connection: Connection, leaving: list[str]) -> None:
    """Delete these credentials. Every server then closes the sockets that they opened."""
    if leaving:
        is_leaving = credentials.c.digest.in_(leaving)
        rows = select(*credentials.c["digest", "seen_at"]).where(is_leaving).with_for_update()
        connection.execute(insert(signed_out).from_select(["digest", "seen_at"], rows))
        connection.execute(delete(credentials).where(is_leaving))
        count_deletion(connection)


def signed_out_among(connection: Connection, unknown: list[str]) -> list[str]:
    """The ids of those of these credentials that have been signed out."""
    found = connection.scalars(select(signed_out.c.digest).where(signed_out.c.digest.in_(unknown)))
    return sorted(map(id_of, found))


def forget_signed_out(connection: Connection, before: float) -> None:
    connection.execute(delete(signed_out).where(signed_out.c.seen_at < before))
