"""Queries about the times at which no server was up, which the votes and waits of a game by days don't count."""

from collections.abc import Sequence

from sqlalchemy import Connection, Row, select, text, update

from hanpan.store.dialects import insert_new
from hanpan.store.schema import UNDER_WAY_BY_DAYS, outages, seats, tables
from hanpan.table.time_control import Outage

# Spelt out, as a database uses a partial index only for the very condition that it names.
_IS_AFFECTED = text(UNDER_WAY_BY_DAYS)
_AFFECTED = select(tables.c.id).where(_IS_AFFECTED)


def would_matter(connection: Connection) -> bool:
    return connection.scalar(_AFFECTED.limit(1)) is not None


def record(connection: Connection, outage: Outage) -> Sequence[Row[str, int]]:
    """Give an outage back to the unfinished tables by days. Returns their ids and new versions."""
    outdating = update(tables).where(_IS_AFFECTED).values(version=tables.c.version + 1)
    if affected := connection.execute(outdating.returning(tables.c.id, tables.c.version)).all():
        insert_new(connection, outages, outage._asdict())
        voting = update(seats).where(seats.c.answer_due.is_not(None), seats.c.table_id.in_(_AFFECTED))
        connection.execute(voting.values(answer_due=seats.c.answer_due + (outage.ended_at - outage.began_at)))
    return affected


def since(connection: Connection, at: float) -> list[Outage]:
    query = select(outages.c.began_at, outages.c.ended_at).where(outages.c.ended_at > at)
    return [Outage(*row) for row in connection.execute(query)]
