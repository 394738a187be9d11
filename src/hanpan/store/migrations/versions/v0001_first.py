"""People, tables and their logs."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, String, Text, text

revision = "0001"
down_revision = None


def _index_where(name: str, column: str, condition: str) -> Index:
    """Of only the few tables that a sweep looks for, so that most moves write to no index."""
    return Index(f"ix_tables_{name}", column, sqlite_where=text(condition), postgresql_where=text(condition))


def upgrade() -> None:
    op.create_table(
        "people",
        Column("id", String(32), primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "credentials",
        Column("digest", String(64), primary_key=True),
        Column("person_id", String(32), ForeignKey("people.id"), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("game", String(64), nullable=False),
        Column("version", Integer, nullable=False),
        Column("rev", Integer, nullable=False),
        Column("status", String(16), nullable=False),
        Column("turn", Integer),
        Column("waits_on", String(16)),
        Column("deadline", Double),
        Column("leased_until", Double, nullable=False),
        Column("orders", JSON, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("updated_at", Double, nullable=False),
        _index_where("server", "leased_until", "waits_on = 'server'"),
        _index_where("clock", "deadline", "deadline IS NOT NULL"),
        _index_where("waiting", "updated_at", "status = 'waiting'"),
    )
    op.create_table(
        "entries",
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("rev", Integer, primary_key=True),
        Column("kind", String(32), nullable=False),
        Column("actor", String(32), ForeignKey("people.id")),
        Column("at", Double, nullable=False),
        Column("data", JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("person_id", String(32), ForeignKey("people.id"), index=True),
        Column("name", Text),
        Column("bot", String(64)),
        Column("bot_character", Integer),
        Column("place", Integer),
    )
    op.create_table(
        "handovers",
        Column("digest", String(64), primary_key=True),
        Column("person_id", String(32), ForeignKey("people.id"), nullable=False),
        Column("table_id", String(32), ForeignKey("tables.id"), nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    pulse = op.create_table(
        "pulse",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
    )
    op.bulk_insert(pulse, [{"id": 1, "at": 0}])
    op.create_table(
        "reviews",
        Column("digest", String(64), primary_key=True),
        Column("record", Text, nullable=False),
        Column("review", JSON, nullable=False),
        Column("asked_at", Double, nullable=False),
        Column("leased_until", Double, index=True),
    )
    op.create_table(
        "servers",
        Column("id", String(32), primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "attendance",
        Column("table_id", String(32), primary_key=True),
        Column("server_id", String(32), primary_key=True, index=True),
        Column("present", JSON, nullable=False),
    )
