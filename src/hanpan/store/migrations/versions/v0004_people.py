"""A person has a link, devices that can be told apart, and progress, and can ask to be deleted."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("credentials", Column("seen_at", Double, nullable=False, server_default="0"))
    op.add_column("credentials", Column("user_agent", Text, nullable=False, server_default=""))
    op.add_column("credentials", Column("sealed_link", String(64)))
    op.execute("UPDATE credentials SET seen_at = created_at")
    is_chat = text("kind = 'chat'")
    op.create_index("ix_entries_chat", "entries", ["actor"], sqlite_where=is_chat, postgresql_where=is_chat)
    op.create_table(
        "signed_out", Column("digest", String(64), primary_key=True), Column("seen_at", Double, nullable=False)
    )
    op.create_table(
        "personal_links",
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True),
        Column("digest", String(64), nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("ix_personal_links_digest", "personal_links", ["digest"], unique=True)
    op.create_table(
        "progress",
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True),
        Column("kind", String(32), primary_key=True),
        Column("id", String(100), primary_key=True),
        Column("value", Text),
        Column("changed_at", Double, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_index("ix_progress_version", "progress", ["person_id", "version"])
    op.create_table(
        "erasures",
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True),
        Column("due_at", Double, nullable=False),
    )
