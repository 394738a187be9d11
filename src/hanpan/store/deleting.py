"""Queries that delete. Each takes only so many tables or guests, so that a live server never waits long for it."""

from collections.abc import Collection

from sqlalchemy import Column, ColumnElement, Connection, delete, func, inspect, select, update

from hanpan.store.forfeiting import finish_rated
from hanpan.store.schema import entries, handovers, heartbeat, names, reviews, seats, tables
from hanpan.table.table import Status
from hanpan.table.time_control import DAY

# Between batches, for a live server's own writes.
PAUSE_SECONDS = 0.05

# An unfinished game by days is kept this much longer than a live one, as its turns may wait for weeks.
GRACE_DAYS = 30

GUESTS_AT_ONCE = 200
_TABLES_AT_ONCE = 50
_MAX_PARAMETERS = 10_000


def is_inactive(connection: Connection, statuses: list[Status], since: float) -> ColumnElement[bool]:
    inactive = tables.c.status.in_(statuses) & (tables.c.updated_at < since)
    # Counting doesn't migrate, and an earlier release's database doesn't say which games are by days.
    if all(column["name"] != "by_days" for column in inspect(connection).get_columns("tables")):
        return inactive
    is_abandoned = (tables.c.updated_at < since - GRACE_DAYS * DAY) & tables.c.deadline.is_(None)
    return inactive & (~tables.c.by_days | (tables.c.status == "over") | is_abandoned)


def count_inactive(connection: Connection, statuses: list[Status], since: float) -> int:
    return connection.execute(select(func.count()).where(is_inactive(connection, statuses, since))).scalar_one()


def delete_inactive(connection: Connection, statuses: list[Status], since: float) -> list[str]:
    """Deletes some of the tables at which nothing has happened since then, and says which."""
    inactive = select(tables.c.id).where(is_inactive(connection, statuses, since)).limit(_TABLES_AT_ONCE)
    ids = list(connection.scalars(inactive.with_for_update(skip_locked=True)))
    if ids:
        finish_rated(connection, ids)
        delete_tables(connection, ids)
    return ids


def delete_tables(connection: Connection, ids: list[str]) -> None:
    for part in entries, names, seats, handovers:
        connection.execute(delete(part).where(part.c.table_id.in_(ids)))
    connection.execute(delete(tables).where(tables.c.id.in_(ids)))
    count_deletion(connection)


def delete_reviews(connection: Connection, before: float) -> None:
    connection.execute(delete(reviews).where(reviews.c.asked_at < before))


def count_deletion(connection: Connection) -> None:
    """Have every server check that the tables and credentials that it holds in memory are still stored as they were."""
    connection.execute(update(heartbeat).values(deletions=heartbeat.c.deletions + 1))


def deletions(connection: Connection) -> int:
    count: int = connection.execute(select(heartbeat.c.deletions)).scalar_one()
    return count


def versions(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    """The version of each of these tables that is stored."""
    wanted, found = list(table_ids), dict[str, int]()
    for start in range(0, len(wanted), _MAX_PARAMETERS):
        query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(wanted[start : start + _MAX_PARAMETERS]))
        found |= {row.id: row.version for row in connection.execute(query)}
    return found


def missing(connection: Connection, key: Column[str], values: Collection[str]) -> set[str]:
    """Those of the values that no row has."""
    wanted, gone = list(values), set(values)
    for start in range(0, len(wanted), _MAX_PARAMETERS):
        gone -= set(connection.scalars(select(key).where(key.in_(wanted[start : start + _MAX_PARAMETERS]))))
    return gone
