"""Queries that take one table, or all that is known of one person, out of the store.

Other people's logs go on referring to an erased guest by id. So the guest's row stays, with no name and no
credential, until `hanpan prune` finds that nothing refers to it.
"""

import random
from contextlib import suppress

from sqlalchemy import Connection, delete, select, update

from hanpan.coach.review import review_key
from hanpan.core.errors import HanpanError
from hanpan.store import accuracies, deleting, devices, personal_data, results, schema, tables
from hanpan.store.database import DamagedError
from hanpan.store.forfeiting import finish_rated
from hanpan.store.people import lock as lock_person
from hanpan.store.schema import credentials, entries, handovers, names, people, personal_links, reviews, seats
from hanpan.table import commands
from hanpan.table.context import CommandContext
from hanpan.table.records import record_of
from hanpan.table.seats import ERASED_NAME, Person
from hanpan.table.service import TableService

# Servers look for deletions each second. Until then one may act for a guest whom it remembers, and store their name.
SIGN_OUT_SECONDS = 2.5

_ERASED_CHAT = "…"


def delete_table(connection: Connection, table_id: str) -> None:
    """With the review of its game, which is kept by the moves alone, and its result unless that is rated."""
    _lock(connection, table_id)
    finish_rated(connection, [table_id])
    accuracies.forget(connection, table_id)
    results.forget(connection, [table_id])
    results.forget_names(connection, table_id)
    # A table that is damaged, or still has secrets, has no record to review.
    with suppress(HanpanError):
        if table := tables.load(connection, table_id):
            bare = review_key(record_of(table).text()).record
            connection.execute(delete(reviews).where(reviews.c.record == bare))
    deleting.delete_tables(connection, [table_id])


def sign_out_everywhere(connection: Connection, person_id: str) -> None:
    lock_person(connection, person_id)
    for part in handovers, personal_links:
        connection.execute(delete(part).where(part.c.person_id == person_id))
    devices.remove(connection, [device.credential for device in devices.of_person(connection, person_id)])


def erase_at_table(connection: Connection, person_id: str, table_id: str, now: float) -> None:
    """Erases the guest's names and chat, and gives up their seats. A table that was nobody else's is deleted."""
    _lock(connection, table_id)
    if not _has_others(connection, person_id, table_id):
        return delete_table(connection, table_id)
    for part, guests in (names, _earlier_devices(connection, person_id, table_id)), (seats, {person_id}):
        theirs = (part.c.table_id == table_id) & part.c.person_id.in_(guests)
        connection.execute(update(part).where(theirs).values(name=ERASED_NAME))
    said = (entries.c.table_id == table_id) & (entries.c.actor == person_id) & (entries.c.kind == "chat")
    for rev, data in connection.execute(select(entries.c.rev, entries.c.data).where(said)).all():
        line = update(entries).where(entries.c.table_id == table_id, entries.c.rev == rev)
        connection.execute(line.values(data={**data, "text": _ERASED_CHAT}))
    with suppress(DamagedError):
        _log_erasure(connection, person_id, table_id, now)
    deleting.count_deletion(connection)
    return None


def erase_guest(connection: Connection, person_id: str) -> None:
    """Erases all that is not at a table."""
    personal_data.erase(connection, person_id)
    connection.execute(update(people).where(people.c.id == person_id).values(name=ERASED_NAME))
    deleting.count_deletion(connection)


def _lock(connection: Connection, table_id: str) -> None:
    connection.execute(select(schema.tables.c.id).where(schema.tables.c.id == table_id).with_for_update())


def _earlier_devices(connection: Connection, person_id: str, table_id: str) -> set[str]:
    """The guest, and those from whom their present seats have moved. A seat's name is stored under the first."""
    moves = select(entries.c.data).where(entries.c.table_id == table_id, entries.c.kind == "transferred")
    seated, guests = set(connection.scalars(select(seats.c.person_id).where(seats.c.table_id == table_id))), {person_id}
    for moved in connection.scalars(moves.order_by(entries.c.rev.desc())).all() if person_id in seated else ():
        # A vote proves nothing, and a seat that was taken back may have been a stranger's.
        if moved["new"] in guests and not moved.get("voted") and moved["why"] != "taken_back":
            guests.add(moved["old"])
    return guests - seated | {person_id}


def _has_others(connection: Connection, person_id: str, table_id: str) -> bool:
    """Whether anyone else, who has not been erased, has a seat or a name at the table."""
    has_device = select(credentials.c.digest).where(credentials.c.person_id == people.c.id).exists()
    others = select(people.c.id).where(people.c.id != person_id, (people.c.name != ERASED_NAME) | has_device)
    return any(connection.scalar(others.join(part).where(part.c.table_id == table_id)) for part in (names, seats))


def _log_erasure(connection: Connection, person_id: str, table_id: str, now: float) -> None:
    """The new entry also makes every server read the table again, and refuses a write from what one remembers."""
    if rows := tables.read(connection, table_id):
        stored = tables.StoredTable.from_rows(table_id, rows)
        # A finished game keeps its age, by which it is listed and pruned.
        at = stored.table.updated_at if stored.table.status == "over" else now
        context = CommandContext(Person(person_id, ERASED_NAME), at, random.SystemRandom())
        result = TableService(stored.table).handle(commands.Erase(), context)
        tables.save(connection, [stored.change(result.entries, now)])
