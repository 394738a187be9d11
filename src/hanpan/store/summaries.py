"""Queries that list tables without replaying their logs."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from hanpan.store.schema import entries, names, people, seats, tables
from hanpan.table.seats import Person, Seat
from hanpan.table.summary import Summary, Waits
from hanpan.table.time_control import time_control


def of_person(connection: Connection, person_id: str, most_unfinished: int, most_finished: int) -> list[Summary]:
    """The person's tables: where they must move or vote, the others going on, and the finished, each latest first."""
    seated = select(seats.c.table_id).where(seats.c.person_id == person_id)
    # A log's first name is that of whoever set the table up, who may have no seat there.
    set_up = select(names.c.table_id).where(names.c.person_id == person_id, names.c.number == 0)
    own, is_over = seats.alias(), tables.c.status == "over"
    is_needed = ((own.c.seat == tables.c.turn) & own.c.bot.is_(None)) | own.c.answer_due.is_not(None)
    waits = select(own.c.seat).where(own.c.table_id == tables.c.id, own.c.person_id == person_id, is_needed).exists()
    unfinished = listed(connection, tables.c.id.in_(seated.union(set_up)) & ~is_over, most_unfinished, ~waits)
    return unfinished + listed(connection, tables.c.id.in_(seated) & is_over, most_finished)


def listed(
    connection: Connection, theirs: ColumnElement[bool], limit: int, *first: ColumnElement[bool]
) -> list[Summary]:
    """Those tables, in the order of `first` and then the latest first."""
    order = (*first, tables.c.updated_at.desc(), tables.c.id)
    chosen = select(tables.c.id).where(theirs).order_by(*order).limit(limit)
    shown = (
        tables.c[name] for name in (*Summary._fields[:5], "rated", "turn_seconds", "by_days", "waits_on", "deadline")
    )
    query = select(*shown, seats).join(seats).where(tables.c.id.in_(chosen)).order_by(*order, seats.c.seat)
    found = []
    for _, group in groupby(connection.execute(query), key=lambda row: row.id):
        rows = list(group)
        first = rows[0]
        held = [Seat(row.person_id, row.name, row.bot, row.bot_character, awaited=row.awaited) for row in rows]
        places = [row.place for row in rows] if any(row.place for row in rows) else None
        # A bot has the seat of whoever resigned, so most logs need no look.
        resigned = _resigned(connection, first.id) if any(seat.person and seat.bot for seat in held) else []
        control = time_control(first.turn_seconds, first.by_days)
        waits = Waits(control, first.waits_on == "person", first.deadline, [row.answer_due for row in rows])
        found.append(
            Summary(
                first.id,
                first.game,
                first.status,
                first.turn,
                first.updated_at,
                held,
                places,
                resigned,
                first.rated,
                waits,
            )
        )
    return found


def _resigned(connection: Connection, table_id: str) -> list[int]:
    query = select(entries.c.data).where(entries.c.table_id == table_id, entries.c.kind == "resigned")
    return [data["seat"] for data in connection.scalars(query)]


def has_seat(connection: Connection, person_id: str) -> bool:
    return connection.scalar(select(seats.c.seat).where(seats.c.person_id == person_id).limit(1)) is not None


def is_at(connection: Connection, person_id: str, table_id: str) -> bool:
    """Whether the person has a seat at this table, or set it up."""
    seated = select(seats.c.table_id).where(seats.c.table_id == table_id, seats.c.person_id == person_id)
    set_up = select(names.c.table_id).where(
        names.c.table_id == table_id, names.c.person_id == person_id, names.c.number == 0
    )
    return connection.scalar(seated.union(set_up)) is not None


class Seated(NamedTuple):
    """A guest at an unfinished table, and the names of their seats there."""

    person: Person
    table_id: str
    game: str
    names: list[str]


def unfinished_seats(connection: Connection, person_id: str | None = None) -> list[Seated]:
    """Everyone's, or one guest's: guest by guest, and the latest table first."""
    query = (
        select(people.c.id, people.c.name, seats.c.table_id, tables.c.game, seats.c.name.label("seat_name"))
        .select_from(seats.join(people).join(tables))
        .where(tables.c.status != "over", *([people.c.id == person_id] if person_id else []))
        .order_by(people.c.name, people.c.id, tables.c.updated_at.desc(), tables.c.id, seats.c.seat)
    )
    return [
        Seated(Person(person, name), table_id, game, [row.seat_name for row in rows])
        for (person, name, table_id, game), rows in groupby(connection.execute(query), key=lambda row: row[:4])
    ]
