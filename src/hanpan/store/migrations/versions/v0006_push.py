"""Web Push: the server's key, devices' subscriptions, and the outbox."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "vapid_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("credential", String(64), ForeignKey("credentials.digest", ondelete="CASCADE"), primary_key=True),
        Column("endpoint", Text, nullable=False, index=True),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", String(8), nullable=False),
        Column("site", Text, nullable=False),
        Column("subscribed_at", Double, nullable=False),
        Column("retry_at", Double),
    )
    device = ForeignKey("subscriptions.credential", ondelete="CASCADE")
    op.create_table(
        "outbox",
        Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("credential", String(64), device, primary_key=True, index=True),
        Column("kind", String(16), primary_key=True),
        Column("seat", Integer),
        Column("rev", Integer, nullable=False),
        Column("due_at", Double, nullable=False, index=True),
        Column("attempts", Integer, nullable=False),
    )
