"""The schema as it is now. Times are Unix seconds.

A change here needs a migration in `migrations/versions`, and a column with a person a line in `personal_data`.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

_HAS_VOTE = text("answer_due IS NOT NULL")
UNDER_WAY_BY_DAYS = "by_days AND status <> 'over'"


def _index_where(name: str, column: str, condition: str) -> Index:
    """Of only the few tables that a sweep looks for, so that most moves write to no index."""
    return Index(f"ix_tables_{name}", column, sqlite_where=text(condition), postgresql_where=text(condition))


people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# One for each device. Only a token's SHA-256 is kept. `sealed_link` is the personal link's key, encrypted.
credentials = Table(
    "credentials",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False, server_default="0"),
    Column("user_agent", Text, nullable=False, server_default=""),
    Column("sealed_link", String(64)),
)

# The credentials that were signed out or erased, so that their browsers can be told to drop their copy of the progress.
# A token that is merely unknown may be of a database that was lost, and then that copy is the only one.
signed_out = Table(
    "signed_out",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# The link that signs any device in as its person. Only its key's SHA-256 is kept.
personal_links = Table(
    "personal_links",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("digest", String(64), nullable=False, index=True, unique=True),
    Column("created_at", Double, nullable=False),
)

# What a person's pages keep besides games, such as solved puzzles. `value` is JSON, or null once it has been deleted.
# `changed_at` is by the device's clock, and `version` counts the person's changes.
progress = Table(
    "progress",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("kind", String(32), primary_key=True),
    Column("id", String(100), primary_key=True),
    Column("value", Text),
    Column("changed_at", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Index("ix_progress_version", "person_id", "version"),
)

# The people who have asked to be deleted, until that is done. Any server takes one on once it is due.
erasures = Table(
    "erasures",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("due_at", Double, nullable=False),
)

# `version` counts the writes, and `leased_until` says that a process has taken on the pending move.
# All else but `orders` and `deadline` follows from the entries, and is here so that lists and sweeps need no replay.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("version", Integer, nullable=False),
    Column("rev", Integer, nullable=False),
    Column("status", String(16), nullable=False),
    Column("turn", Integer),
    Column("waits_on", String(16)),
    Column("deadline", Double),
    Column("turn_seconds", Integer),
    Column("leased_until", Double, nullable=False),
    Column("orders", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("by_days", Boolean, nullable=False, server_default=false()),
    _index_where("server", "leased_until", "waits_on = 'server'"),
    _index_where("clock", "deadline", "deadline IS NOT NULL"),
    _index_where("days", "created_at", UNDER_WAY_BY_DAYS),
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
    Index("ix_entries_chat", "actor", sqlite_where=text("kind = 'chat'"), postgresql_where=text("kind = 'chat'")),
    sqlite_with_rowid=False,
)

# The names that a table's log refers to by number. Nothing else of the log holds one, so a name can be erased.
names = Table(
    "names",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
)

# `answer_due` is when the first vote that the seat's person can answer expires.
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
    Column("awaited", Boolean, nullable=False, server_default=false()),
    Column("answer_due", Double),
    Index("ix_seats_vote", "answer_due", sqlite_where=_HAS_VOTE, postgresql_where=_HAS_VOTE),
)

# One for each game that ended with places, under its table's id. It stays when `prune` deletes that table.
results = Table(
    "results",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("options", JSON, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("rated", Boolean, nullable=False),
)

# See `SeatResult`. A deleted person's seat has neither `person_id` nor `bot`. `rated_games` counts this one.
result_seats = Table(
    "result_seats",
    metadata,
    Column("result_id", ForeignKey("results.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person_id", ForeignKey("people.id"), index=True),
    Column("name", Text),
    Column("bot", String(64)),
    Column("bot_character", Integer),
    Column("place", Integer, nullable=False),
    Column("quit", String(16)),
    Column("rating_before", Double),
    Column("deviation_before", Double),
    Column("rating_after", Double),
    Column("deviation_after", Double),
    Column("rated_games", Integer),
)

# Each person's rating after their latest rated game. Its row's lock orders their games that finish at once.
ratings = Table(
    "ratings",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("value", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

# A group's link is its `id` and its `key`. `active_at` is when it got its latest table.
groups = Table(
    "groups",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key", String(32), nullable=False),
    Column("name", Text),
    Column("named_by", ForeignKey("people.id"), index=True),
    Column("created_at", Double, nullable=False),
    Column("active_at", Double, nullable=False),
)

# See `Member`.
group_members = Table(
    "group_members",
    metadata,
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    Column("player", String(32), nullable=False),
    Column("state", String(16), nullable=False),
    Column("is_called", Boolean, nullable=False),
)

# `table_id` is also that of its result, and stays when the table is deleted. `called_at` is when it called the members.
# `settings` are those of the table's first entry, with which the group's next table begins.
group_tables = Table(
    "group_tables",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("called_at", Double),
    Column("settings", JSON, nullable=False),
    Index("ix_group_tables_number", "group_id", "number"),
)

# Private links that bring a person's seats to another device: those at one table, or with `all_tables`, all.
handovers = Table(
    "handovers",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("all_tables", Boolean, nullable=False, server_default=false()),
)

# The times at which no server was up while a table by days was waiting for someone.
outages = Table(
    "outages",
    metadata,
    Column("ended_at", Double, primary_key=True),
    Column("began_at", Double, nullable=False),
)

# One row, which servers read each second. `at` is a recent time at which one was up, or 0 if nothing was being timed.
# `deletions` rises whenever tables or credentials are deleted, so that servers stop serving them from memory.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("deletions", Integer, nullable=False, server_default="0"),
)

# By the digest of `review_key`. The record names no player. `leased_until` is null once the review is finished.
reviews = Table(
    "reviews",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("record", Text, nullable=False),
    Column("review", JSON, nullable=False),
    Column("asked_at", Double, nullable=False),
    Column("leased_until", Double, index=True),
    Column("asked_by", String(32), nullable=False, server_default=""),
)

# One row, with the key that signs Web Push messages. Every subscription is tied to it.
vapid_key = Table(
    "vapid_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# A device's Web Push subscription, which goes with its credential. `retry_at` is null unless its last message failed.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("credential", ForeignKey("credentials.digest", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", String(8), nullable=False),
    Column("site", Text, nullable=False),
    Column("subscribed_at", Double, nullable=False),
    Column("retry_at", Double),
)

# The notifications that wait to be sent. They go with their table, and with their subscription.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("credential", ForeignKey("subscriptions.credential", ondelete="CASCADE"), primary_key=True, index=True),
    Column("kind", String(16), primary_key=True),
    Column("seat", Integer),
    Column("rev", Integer, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
)

# A person's `GameAccuracy` in a finished game. It stays when the table is deleted.
accuracies = Table(
    "accuracies",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("table_id", String(32), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("summary", JSON, nullable=False),
)

# These two are only for servers that share the database, and hold nothing that lasts.
# `seen_at` is when a server joined. What shows that it is still up is in `check_ins`.
servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("server_id", String(32), primary_key=True, index=True),
    Column("present", JSON, nullable=False),
)
