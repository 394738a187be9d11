"""The queries that find the tables with something due: a pending move, which is leased to one process, or a vote."""

from sqlalchemy import Connection, literal, or_, select, union_all, update

from hanpan.store.dialects import is_postgresql
from hanpan.store.schema import seats, tables
from hanpan.store.tables import LEASE_SECONDS

# Spelt out, as a database uses a partial index only for the very value that it names.
_WAITS_ON_SERVER = tables.c.waits_on == literal("server", literal_execute=True)


def lease(connection: Connection, now: float, most: int, with_clocks: bool = True) -> list[str]:
    """The ids of tables with a pending move: a bot's turn, an order, or a clock that has run out.

    Where the database is shared, no other process is given these until their lease ends.
    """
    reasons = [_WAITS_ON_SERVER, *([tables.c.deadline <= now] if with_clocks else [])]
    if not is_postgresql(connection):
        return list(connection.scalars(union_all(*(select(tables.c.id).where(reason) for reason in reasons))))
    due = select(tables.c.id).where(or_(*reasons))
    # A lease that ends too far ahead dates from before the computer's clock was set back.
    is_free = ~tables.c.leased_until.between(now, now + 2 * LEASE_SECONDS)
    free = due.where(is_free).order_by(tables.c.leased_until, tables.c.updated_at).limit(most)
    chosen = free.with_for_update(skip_locked=True, key_share=True).cte().prefix_with("MATERIALIZED")
    leasing = update(tables).where(tables.c.id.in_(select(chosen.c.id))).values(leased_until=now + LEASE_SECONDS)
    return list(connection.scalars(leasing.returning(tables.c.id)))


def with_expired_votes(connection: Connection, now: float) -> set[str]:
    """The ids of tables with a vote whose time is up. In a game by days that is long after its room has left memory."""
    return set(connection.scalars(select(seats.c.table_id).where(seats.c.answer_due <= now)))
