"""Queries about people, their credentials and their private links. No secret is stored, only its digest."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from hanpan.store.schema import credentials, handovers, people
from hanpan.table.errors import NotAllowedError
from hanpan.table.seats import Person

# So many random bits need neither salt nor a slow hash.
SECRET_BYTES = 24


class Handover(NamedTuple):
    """What a private link gives: this person's seats at the link's table, or at all of theirs."""

    person: Person
    all_tables: bool


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def add_person(connection: Connection, person: Person, now: float, user_agent: str = "") -> str:
    """Store a new guest, and return their token."""
    connection.execute(insert(people).values(id=person.id, name=person.name, created_at=now))
    return add_credential(connection, person.id, now, user_agent)


def add_credential(connection: Connection, person_id: str, now: float, user_agent: str = "") -> str:
    """Sign one more device in as this guest, and return its token."""
    token = secrets.token_hex(SECRET_BYTES)
    device = {"digest": digest(token), "created_at": now, "seen_at": now, "user_agent": user_agent}
    connection.execute(insert(credentials).values(person_id=person_id, **device))
    return token


def find_person(connection: Connection, credential: str) -> Person | None:
    query = select(people.c.id, people.c.name).join(credentials).where(credentials.c.digest == credential)
    row = connection.execute(query).first()
    return Person(*row) if row else None


def lock(connection: Connection, person_id: str) -> None:
    """Until the commit, other servers wait to change this person's devices, link or progress. Their moves don't."""
    connection.execute(select(people.c.id).where(people.c.id == person_id).with_for_update(key_share=True))


def lock_owner(connection: Connection, credential: str) -> str:
    """Lock a device's person, and return their id. Refuses a device that has been signed out meanwhile."""
    if person := find_person(connection, credential):
        lock(connection, person.id)
    if person is None or find_person(connection, credential) is None:
        raise NotAllowedError("signed_out")
    return person.id


def rename(connection: Connection, person: Person) -> None:
    connection.execute(update(people).where(people.c.id == person.id).values(name=person.name))


def add_handover(
    connection: Connection, person_id: str, table_id: str, now: float, seconds: float, all_tables: bool = False
) -> str:
    """Store a private link that lasts this many seconds, and return its key."""
    key = secrets.token_hex(SECRET_BYTES)
    connection.execute(delete(handovers).where(handovers.c.expires_at < now))
    link = {"digest": digest(key), "expires_at": now + seconds, "all_tables": all_tables}
    connection.execute(insert(handovers).values(person_id=person_id, table_id=table_id, **link))
    return key


def find_handover(connection: Connection, key: str, table_id: str, now: float) -> Handover | None:
    is_good = (handovers.c.digest == digest(key), handovers.c.table_id == table_id, handovers.c.expires_at >= now)
    query = select(people.c.id, people.c.name, handovers.c.all_tables).join(handovers).where(*is_good)
    row = connection.execute(query).first()
    return Handover(Person(row.id, row.name), row.all_tables) if row else None


def use_up_handover(connection: Connection, key: str, person_id: str, table_id: str) -> bool:
    """Delete a link, with any spare ones that the person made at that table. False if it has just been used."""
    used = connection.execute(delete(handovers).where(handovers.c.digest == digest(key))).rowcount
    spare = (handovers.c.person_id == person_id, handovers.c.table_id == table_id, ~handovers.c.all_tables)
    connection.execute(delete(handovers).where(*spare))
    return bool(used)


def sign_in_by_handover(connection: Connection, key: str, person_id: str, table_id: str, now: float) -> str | None:
    """Use up a link and return a new token of its person's, both or neither. None if it has just been used."""
    return add_credential(connection, person_id, now) if use_up_handover(connection, key, person_id, table_id) else None
