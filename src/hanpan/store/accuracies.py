"""Queries about people's accuracy in their games. It is written once, and outlives the table and its review."""

from sqlalchemy import ColumnElement, Connection, delete, func, select
from typing_extensions import TypedDict

from hanpan.coach.accuracy import GameAccuracy
from hanpan.store.dialects import insert_new
from hanpan.store.schema import accuracies, credentials, seats, tables


class AccuracyHistory(TypedDict):
    """A person's latest `games` of one kind that have been reviewed, and those that could be; each the latest first.

    `deleted` are those of the `games` whose table is gone, so that their review can't be opened.
    """

    games: list[GameAccuracy]
    deleted: list[str]
    unreviewed: list[str]


def find(connection: Connection, person_id: str, table_id: str) -> GameAccuracy | None:
    found = select(accuracies.c.summary).where(accuracies.c.person_id == person_id, accuracies.c.table_id == table_id)
    summary: GameAccuracy | None = connection.scalar(found)
    return summary


def add(connection: Connection, person_id: str, summary: GameAccuracy) -> GameAccuracy | None:
    """Returns what is stored, which is the first to have come. None if the table or the person has gone meanwhile."""
    table_id = summary["table_id"]
    # Erasing a person locks each of their tables and signs them out before it deletes their rows here.
    seated = select(tables.c.id).join(seats).where(tables.c.id == table_id, seats.c.person_id == person_id)
    if connection.scalar(seated.where(_has_device(person_id)).with_for_update(of=tables)):
        key = {"person_id": person_id, "table_id": table_id}
        values = {"game": summary["game"], "finished_at": summary["finished_at"], "summary": summary}
        insert_new(connection, accuracies, {**key, **values})
    return find(connection, person_id, table_id)


def _has_device(person_id: str) -> ColumnElement[bool]:
    return select(credentials.c.digest).where(credentials.c.person_id == person_id).exists()


def history(connection: Connection, person_id: str, game: str, most: int) -> AccuracyHistory:
    theirs = accuracies.c.person_id == person_id
    latest = (
        select(accuracies.c.summary, tables.c.id.label("kept"))
        .outerjoin(tables, tables.c.id == accuracies.c.table_id)
        .where(theirs, accuracies.c.game == game)
        .order_by(accuracies.c.finished_at.desc(), accuracies.c.table_id)
    )
    rows = connection.execute(latest.limit(most)).all()
    is_reviewed = select(accuracies.c.table_id).where(theirs, accuracies.c.table_id == tables.c.id).exists()
    # One that is older than all of a full list would not be shown.
    since = rows[-1].summary["finished_at"] if len(rows) == most else 0
    unreviewed = (
        select(tables.c.id)
        .join(seats)
        .where(seats.c.person_id == person_id, tables.c.game == game, tables.c.status == "over")
        .where(tables.c.updated_at > since, ~is_reviewed)
        .group_by(tables.c.id)
        .having(func.count() == 1)
        .order_by(tables.c.updated_at.desc(), tables.c.id)
    )
    return {
        "games": [row.summary for row in rows],
        "deleted": [row.summary["table_id"] for row in rows if row.kept is None],
        "unreviewed": list(connection.scalars(unreviewed.limit(most))),
    }


def forget(connection: Connection, table_id: str) -> None:
    """Deletes those of a table that is still stored."""
    seated = select(seats.c.person_id).where(seats.c.table_id == table_id)
    connection.execute(delete(accuracies).where(accuracies.c.person_id.in_(seated), accuracies.c.table_id == table_id))
