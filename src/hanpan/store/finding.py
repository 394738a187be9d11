"""Queries by which a host finds a table or a guest, from what they can type of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, text, union

from hanpan.store.schema import entries, names, people, seats, tables
from hanpan.table.seats import ERASED_NAME
from hanpan.table.table import Status
from hanpan.table.text import appearance, visible

# So much of an id tells it from the others, and is too little to act with.
SHORT_ID_LENGTH = 6


class FoundTable(NamedTuple):
    """A table, with the name of everyone who has sat or spoken there."""

    id: str
    game: str
    status: Status
    updated_at: float
    names: list[str]


class FoundGuest(NamedTuple):
    """A guest, with every name that they have used, the present one first."""

    id: str
    since: float
    names: list[str]
    tables: list[FoundTable]

    def is_meant_by(self, typed: str) -> bool:
        """False for any other of their names, which may be that of someone who once shared their device."""
        return _is_id(typed, self.id) or _comparable(typed) == _comparable(self.names[0])


def tables_starting(connection: Connection, prefix: str) -> list[FoundTable]:
    ids = connection.scalars(select(tables.c.id).where(tables.c.id.startswith(prefix, autoescape=True))).all()
    return [_found_table(connection, table_id) for table_id in ids]


def guests_called(connection: Connection, typed: str) -> list[FoundGuest]:
    """The guest with this id; or else those who have had this name, as their own or on a seat."""
    used = union(
        select(people.c.id, people.c.name),
        select(names.c.person_id, names.c.name),
        select(seats.c.person_id, seats.c.name).where(seats.c.person_id.is_not(None)),
    )
    rows, wanted = connection.execute(used).all(), _comparable(typed)
    # Ids come first, or a guest could shield another by taking their id as a name.
    ids = {person for person, _ in rows if _is_id(typed, person)}
    ids = ids or {person for person, name in rows if name != ERASED_NAME and _comparable(name) == wanted}
    names_used, their_tables, found = _grouped(rows), tables_of(connection, ids), []
    for guest in connection.execute(select(people).where(people.c.id.in_(ids)).order_by(people.c.created_at)).all():
        others = [name for name in names_used[guest.id] if name != guest.name]
        theirs = [_found_table(connection, table_id) for table_id in their_tables[guest.id]]
        found.append(FoundGuest(guest.id, guest.created_at, [guest.name, *others], theirs))
    return found


def tables_of(connection: Connection, person_ids: Collection[str]) -> dict[str, list[str]]:
    """By guest, every table at which they have done anything, or have a seat or a name. It reads all the logs."""
    guests = entries.c.actor, names.c.person_id, seats.c.person_id
    places = (select(guest, guest.table.c.table_id).where(guest.in_(person_ids)) for guest in guests)
    return _grouped(connection.execute(union(*places)))


def tables_with_words_of(connection: Connection, person_id: str) -> list[str]:
    """The tables that hold a guest's seat, name or chat, oldest first. Unlike `tables_of`, it reads only indexes."""
    # Spelt as in the index, which the database would not use for a parameter.
    spoken = select(entries.c.table_id).where(entries.c.actor == person_id, text("kind = 'chat'"))
    theirs = union(spoken, *(select(part.c.table_id).where(part.c.person_id == person_id) for part in (names, seats)))
    return list(connection.scalars(select(tables.c.id).where(tables.c.id.in_(theirs)).order_by(tables.c.created_at)))


def _grouped(pairs: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, value in sorted(map(tuple, pairs)):
        groups[key].append(value)
    return groups


def _found_table(connection: Connection, table_id: str) -> FoundTable:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
    named = connection.scalars(select(names.c.name).where(names.c.table_id == table_id).order_by(names.c.number))
    return FoundTable(table_id, row.game, row.status, row.updated_at, list(named))


def _is_id(typed: str, person_id: str) -> bool:
    return len(typed.strip()) >= SHORT_ID_LENGTH and person_id.startswith(typed.strip().lower())


def _comparable(name: str) -> str:
    return appearance(visible(name))
