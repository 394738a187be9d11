"""Queries about tables: saving what changed, loading one, and finding those that need attention."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from hanpan.store.schema import entries, pulse, seats, tables
from hanpan.table import moves
from hanpan.table.effects import rebuild
from hanpan.table.log import Entry
from hanpan.table.seats import Seat
from hanpan.table.table import Order, Status, Table

# Built once, as these run for every move.
_ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.rev == bindparam("base_rev"))
_APPEND = insert(entries)
_PULSE = update(pulse)


class OutdatedError(Exception):
    """Another process has written to this table since it was loaded."""


class Change(NamedTuple):
    """What is new at a table, as plain values that the database's thread can read while the table moves on."""

    id: str
    base_rev: int
    row: dict[str, Any]
    entries: list[Entry]
    seats: list[dict[str, Any]]


class Summary(NamedTuple):
    id: str
    game: str
    status: Status
    turn: int | None
    updated_at: float
    seats: list[Seat]
    places: list[int] | None


def take_change(table: Table, now: float) -> Change:
    new, table.unsaved = table.unsaved, []
    row = {
        "game": table.rules.id,
        "rev": table.rev,
        "status": table.status,
        "turn": table.turn,
        "waits_on": None if table.turn is None else "server" if moves.duty(table, now) else "person",
        "deadline": table.deadline,
        "orders": {str(seat): order._asdict() for seat, order in table.orders.items()},
        "created_at": table.created_at,
        "updated_at": table.updated_at,
    }
    only_moves = table.status == "playing" and all(entry.kind == "move" for entry in new)
    return Change(table.id, table.rev - len(new), row, new, [] if only_moves else _seat_rows(table))


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    places = table.places
    return [
        {
            "table_id": table.id,
            "seat": number,
            "person_id": seat.person,
            "name": seat.name,
            "bot": seat.bot,
            "bot_character": seat.character,
            "place": places[number] if places else None,
        }
        for number, seat in enumerate(table.seats)
    ]


def save(connection: Connection, changes: Sequence[Change], now: float) -> None:
    for change in changes:
        if change.base_rev == 0:
            connection.execute(insert(tables), {"id": change.id, **change.row})
        elif not connection.execute(_ADVANCE, {"table": change.id, "base_rev": change.base_rev, **change.row}).rowcount:
            raise OutdatedError(change.id)
        if change.entries:
            connection.execute(_APPEND, [{"table_id": change.id, **entry._asdict()} for entry in change.entries])
        if change.seats:
            connection.execute(delete(seats).where(seats.c.table_id == change.id))
            connection.execute(insert(seats), change.seats)
        if change.row["deadline"] is not None:
            connection.execute(_PULSE, {"at": now})


def load(connection: Connection, table_id: str) -> Table | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    log = select(*(entries.c[name] for name in Entry._fields)).order_by(entries.c.rev)
    rows = connection.execute(log.where(entries.c.table_id == table_id, entries.c.rev <= row.rev))
    table = rebuild(table_id, [Entry(*entry) for entry in rows])
    table.orders = {int(seat): Order(**order) for seat, order in row.orders.items()}
    if table.current and row.deadline is not None:
        table.current.deadline = row.deadline
    return table


def due(connection: Connection, now: float) -> list[str]:
    """The tables that wait on the server: a bot's turn, an order, or a clock that has run out."""
    return list(
        connection.scalars(select(tables.c.id).where(or_(tables.c.waits_on == "server", tables.c.deadline <= now)))
    )


def revs_since(connection: Connection, since: float) -> dict[str, int]:
    rows = connection.execute(select(tables.c.id, tables.c.rev).where(tables.c.updated_at >= since))
    return {row.id: row.rev for row in rows}


def last_pulse(connection: Connection) -> float:
    return float(connection.execute(select(pulse.c.at)).scalar_one())


def beat(connection: Connection, now: float) -> None:
    """Note that the server is up. With no clock running nobody needs to know, and the disk may rest."""
    if connection.execute(select(tables.c.id).where(tables.c.deadline > 0).limit(1)).first():
        connection.execute(_PULSE, {"at": now})


def excuse(connection: Connection, seconds: float, now: float) -> None:
    """Move every deadline on by the time that the server was down."""
    connection.execute(update(tables).where(tables.c.deadline > 0).values(deadline=tables.c.deadline + seconds))
    connection.execute(_PULSE, {"at": now})


def summaries(connection: Connection, person_id: str, limit: int) -> list[Summary]:
    """The person's tables: those still going, then the finished ones, the latest first."""
    theirs = tables.c.id.in_(select(seats.c.table_id).where(seats.c.person_id == person_id))
    order = (tables.c.status == "over", tables.c.updated_at.desc(), tables.c.id)
    chosen = select(tables.c.id).where(theirs).order_by(*order).limit(limit)
    query = select(tables, seats).join(seats).where(tables.c.id.in_(chosen)).order_by(*order, seats.c.seat)
    found = []
    for _, group in groupby(connection.execute(query), key=lambda row: row.id):
        rows = list(group)
        first = rows[0]
        held = [Seat(row.person_id, row.name, row.bot, row.bot_character) for row in rows]
        places = None if first.place is None else [row.place for row in rows]
        found.append(Summary(first.id, first.game, first.status, first.turn, first.updated_at, held, places))
    return found
