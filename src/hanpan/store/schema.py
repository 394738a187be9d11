"""The schema as it is now. A change here needs a migration in `migrations/versions`. Times are Unix seconds."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# One for each device. Only a token's SHA-256 is kept.
credentials = Table(
    "credentials",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

# All but `orders` and `deadline` follows from the entries, and is here so that lists and sweeps need no replay.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("rev", Integer, nullable=False),
    Column("status", String(16), nullable=False),
    Column("turn", Integer),
    Column("waits_on", String(16), index=True),
    Column("deadline", Double, index=True),
    Column("orders", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("rev", Integer, primary_key=True),
    Column("kind", String(32), nullable=False),
    Column("actor", ForeignKey("people.id")),
    Column("at", Double, nullable=False),
    Column("data", JSON, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person_id", ForeignKey("people.id"), index=True),
    Column("name", Text),
    Column("bot", String(64)),
    Column("bot_character", Integer),
    Column("place", Integer),
)

# Private links that bring a person to another device.
handovers = Table(
    "handovers",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("expires_at", Double, nullable=False),
)

# One row: when a server was last known to be up with a clock running.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)
