"""Tables say whether they are played by days, seats whether a vote or a rematch waits, and outages are kept."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, column, false, table, text

revision = "0007"
down_revision = "0006"

_DAY = 24 * 3600
_tables = table("tables", column("turn_seconds"), column("by_days", Boolean))


def upgrade() -> None:
    op.add_column("tables", Column("by_days", Boolean, nullable=False, server_default=false()))
    op.execute(_tables.update().where(_tables.c.turn_seconds >= _DAY).values(by_days=True))
    op.add_column("seats", Column("awaited", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("answer_due", Double))
    has_vote = text("answer_due IS NOT NULL")
    op.create_index("ix_seats_vote", "seats", ["answer_due"], sqlite_where=has_vote, postgresql_where=has_vote)
    under_way = text("by_days AND status <> 'over'")
    op.create_index("ix_tables_days", "tables", ["created_at"], sqlite_where=under_way, postgresql_where=under_way)
    op.create_table("outages", Column("ended_at", Double, primary_key=True), Column("began_at", Double, nullable=False))
