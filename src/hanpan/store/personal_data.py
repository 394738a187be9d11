"""Every column that refers to a person, and what their download, their erasure and `hanpan prune` do about it.

A new table with such a column gets a line in `PERSON_COLUMNS`. `tests/store/test_personal_data.py` fails until it has.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Select, delete, select, true, update

from hanpan.store import groups, results, schema

# What to write in the download, as JSON values, given a person's id.
Download = Callable[[Connection, str], Any]
Erase = Callable[[Connection, Column[Any], str], None]


def delete_rows(connection: Connection, column: Column[Any], person_id: str) -> None:
    connection.execute(delete(column.table).where(column == person_id))


def keep_rows(connection: Connection, column: Column[Any], person_id: str) -> None:
    """For rows that others need. They then refer to a guest who has no name and no device."""


def set_in_rows(**values: object) -> Erase:
    def erase(connection: Connection, column: Column[Any], person_id: str) -> None:
        connection.execute(update(column.table).where(column == person_id).values(values))

    return erase


def rows_of(column: Column[Any], *shown: str) -> Download:
    """A download of these columns of the person's rows, ordered by the first."""

    def download(connection: Connection, person_id: str) -> list[dict[str, Any]]:
        query = select(*column.table.c[shown]).where(column == person_id).order_by(column.table.c[shown[0]])
        return [dict(row) for row in connection.execute(query).mappings()]

    return download


class PersonColumn(NamedTuple):
    """A column that holds a person's id.

    Attributes:
        download: Its part of the person's download, under its table's name; or in words, why it has none.
        erase: What becomes of its rows when the person is erased, or pruned.
        keeps_guest: Which of its rows keep their guest from being pruned. Any that `erase` leaves must.
    """

    column: Column[Any]
    download: Download | str
    erase: Erase = delete_rows
    keeps_guest: ColumnElement[bool] | None = None


def _devices(connection: Connection, person_id: str) -> list[dict[str, Any]]:
    """Each with its push subscription, if it has one."""
    own, pushed = schema.credentials.c, schema.subscriptions.c
    query = select(
        *own["created_at", "seen_at", "user_agent"], *pushed["endpoint", "language", "site", "subscribed_at"]
    )
    theirs = query.outerjoin_from(schema.credentials, schema.subscriptions).where(own.person_id == person_id)
    return [dict(row) for row in connection.execute(theirs.order_by(own.created_at)).mappings()]


def _progress(connection: Connection, person_id: str) -> dict[str, dict[str, Any]]:
    progress, kinds = schema.progress, dict[str, dict[str, Any]]()
    query = select(progress).where(progress.c.person_id == person_id, progress.c.value.is_not(None))
    for row in connection.execute(query.order_by(progress.c.kind, progress.c.id)):
        kinds.setdefault(row.kind, {})[row.id] = json.loads(row.value)
    return kinds


_WITH_TABLES = "It is in the download's tables."
# These kinds only note a choice, or that a game has been played once, which is nothing to keep a guest for.
_IS_ACHIEVED = schema.progress.c.value.is_not(None) & schema.progress.c.kind.not_in(["known_games", "plays_rated"])

PERSON_COLUMNS = [
    # `erasing.erase_at_table` takes the names and the chat out of these three.
    PersonColumn(schema.entries.c.actor, _WITH_TABLES, keep_rows, true()),
    PersonColumn(schema.names.c.person_id, _WITH_TABLES, keep_rows, true()),
    PersonColumn(schema.seats.c.person_id, _WITH_TABLES, keep_rows, true()),
    PersonColumn(schema.handovers.c.person_id, rows_of(schema.handovers.c.person_id, "expires_at"), keeps_guest=true()),
    PersonColumn(schema.credentials.c.person_id, _devices),
    PersonColumn(
        schema.personal_links.c.person_id, rows_of(schema.personal_links.c.person_id, "created_at"), keeps_guest=true()
    ),
    PersonColumn(schema.progress.c.person_id, _progress, keeps_guest=_IS_ACHIEVED),
    PersonColumn(schema.erasures.c.person_id, "Whoever is in it has no device to ask with.", keeps_guest=true()),
    PersonColumn(schema.result_seats.c.person_id, results.download, results.erase, true()),
    PersonColumn(
        schema.ratings.c.person_id, rows_of(schema.ratings.c.person_id, "game", "value", "deviation", "games")
    ),
    PersonColumn(
        schema.accuracies.c.person_id,
        rows_of(schema.accuracies.c.person_id, "finished_at", "summary"),
        keeps_guest=true(),
    ),
    PersonColumn(
        schema.group_members.c.person_id, groups.download, groups.erase_member, schema.group_members.c.state == "joined"
    ),
    PersonColumn(
        schema.groups.c.named_by, "The name is in `group_members`.", set_in_rows(name=None, named_by=None), true()
    ),
    # Others may be waiting for the same review, so it goes on.
    PersonColumn(schema.reviews.c.asked_by, "It is only a place in a queue.", set_in_rows(asked_by="")),
]


def download(connection: Connection, person_id: str) -> dict[str, Any]:
    """All that is stored about a person, but for their tables."""
    people = schema.people
    own = connection.execute(select(people.c.name, people.c.created_at).where(people.c.id == person_id)).one()
    parts = ((each.column.table.name, each.download) for each in PERSON_COLUMNS)
    return own._asdict() | {name: part(connection, person_id) for name, part in parts if not isinstance(part, str)}


def erase(connection: Connection, person_id: str) -> None:
    """Erase each column, a table's before those of the tables that it refers to."""
    order = schema.metadata.sorted_tables
    for each in sorted(PERSON_COLUMNS, key=lambda each: -order.index(each.column.table)):
        each.erase(connection, each.column, person_id)


def kept_guests() -> list[tuple[Column[Any], Select[Any]]]:
    """Each column whose rows can keep a guest from being pruned, with a query for the guests that they do keep."""
    keeping = ((each.column, each.keeps_guest) for each in PERSON_COLUMNS)
    return [(column, select(column).where(condition)) for column, condition in keeping if condition is not None]
