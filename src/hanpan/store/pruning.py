"""Queries that find and delete the guests who have nothing left. `personal_data` says what counts."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, except_, inspect, select

from hanpan.store import deleting, personal_data
from hanpan.store.schema import credentials, entries, handovers, names, people, seats, tables
from hanpan.table.table import Status

_DELETED_WITH_TABLES = entries, names, seats, handovers


def old_guests(connection: Connection, statuses: list[Status], since: float) -> list[str]:
    """Those who came, and were last seen, before then, and who have nothing but inactive tables."""
    # Counting doesn't migrate, so the database may be an earlier release's.
    stored = inspect(connection)
    is_kept_table = ~deleting.is_inactive(connection, statuses, since)
    kept = (
        guests.join(tables).where(is_kept_table) if column.table in _DELETED_WITH_TABLES else guests
        for column, guests in personal_data.kept_guests()
        if stored.has_table(column.table.name)
    )
    knows_visits = any(column["name"] == "seen_at" for column in stored.get_columns(credentials.name))
    seen = select(credentials.c.person_id).where(credentials.c["seen_at" if knows_visits else "created_at"] >= since)
    # PostgreSQL runs NOT IN once for each row as soon as the list outgrows its working memory.
    return list(connection.scalars(except_(select(people.c.id).where(people.c.created_at < since), seen, *kept)))


def delete_unattached(connection: Connection, person_ids: Collection[str]) -> int:
    """Deletes those of these guests whom nothing keeps, with all else that is theirs. Returns how many.

    For each guest it reads all the logs, unless their actors have a `temporary_index`. A lasting one would slow moves.
    """
    is_unused = (~guests.where(column == people.c.id).exists() for column, guests in personal_data.kept_guests())
    unused = select(people.c.id).where(people.c.id.in_(person_ids), *is_unused)
    ids = connection.scalars(unused.with_for_update(skip_locked=True)).all()
    for person_id in ids:
        personal_data.erase(connection, person_id)
    if ids:
        connection.execute(delete(people).where(people.c.id.in_(ids)))
        deleting.count_deletion(connection)
    return len(ids)
