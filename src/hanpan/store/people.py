"""Queries about people, their credentials and their handover links. No secret is stored, only its digest."""

from sqlalchemy import Connection, delete, insert, select, update

from hanpan.store.schema import credentials, handovers, people, seats
from hanpan.table.seats import Person


def add_person(connection: Connection, person: Person, digest: str, now: float) -> None:
    connection.execute(insert(people).values(id=person.id, name=person.name, created_at=now))
    add_credential(connection, person.id, digest, now)


def add_credential(connection: Connection, person_id: str, digest: str, now: float) -> None:
    connection.execute(insert(credentials).values(digest=digest, person_id=person_id, created_at=now))


def find_person(connection: Connection, digest: str) -> Person | None:
    query = select(people.c.id, people.c.name).join(credentials).where(credentials.c.digest == digest)
    row = connection.execute(query).first()
    return Person(*row) if row else None


def rename(connection: Connection, person: Person) -> None:
    connection.execute(update(people).where(people.c.id == person.id).values(name=person.name))


def has_seats(connection: Connection, person_id: str) -> bool:
    return connection.execute(select(seats.c.seat).where(seats.c.person_id == person_id).limit(1)).first() is not None


def add_handover(connection: Connection, digest: str, person_id: str, table_id: str, now: float, until: float) -> None:
    connection.execute(delete(handovers).where(handovers.c.expires_at < now))
    connection.execute(
        insert(handovers).values(digest=digest, person_id=person_id, table_id=table_id, expires_at=until)
    )


def take_handover(connection: Connection, digest: str, table_id: str, now: float) -> Person | None:
    """Whose link this is, if it is still good. It is then used up."""
    good = (handovers.c.digest == digest, handovers.c.table_id == table_id, handovers.c.expires_at >= now)
    row = connection.execute(select(people.c.id, people.c.name).join(handovers).where(*good)).first()
    if row is None or not connection.execute(delete(handovers).where(*good)).rowcount:
        return None
    return Person(*row)
