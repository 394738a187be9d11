"""People's accuracy in their finished games."""

from alembic import op
from sqlalchemy import JSON, Column, Double, ForeignKey, String

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "accuracies",
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True),
        Column("table_id", String(32), primary_key=True),
        Column("game", String(64), nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("summary", JSON, nullable=False),
    )
