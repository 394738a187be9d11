"""Finished games get results that outlast their tables, and people get ratings. Earlier games are listed, unrated."""

from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    String,
    Text,
    column,
    false,
    select,
    table,
)
from sqlalchemy.exc import IntegrityError

revision = "0005"
down_revision = "0004"

_tables = table("tables", column("id"), column("game"), column("status"))
_entries = table("entries", column("table_id"), column("rev"), column("kind"), column("at"), column("data", JSON))
_seats = table("seats", *map(column, ("table_id", "seat", "person_id", "name", "bot", "bot_character", "place")))


def upgrade() -> None:
    op.add_column("tables", Column("rated", Boolean, nullable=False, server_default=false()))
    results = op.create_table(
        "results",
        Column("id", String(32), primary_key=True),
        Column("game", String(64), nullable=False),
        Column("options", JSON, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("rated", Boolean, nullable=False),
    )
    result_seats = op.create_table(
        "result_seats",
        Column("result_id", String(32), ForeignKey("results.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("person_id", String(32), ForeignKey("people.id"), index=True),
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
    op.create_table(
        "ratings",
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True),
        Column("game", String(64), primary_key=True),
        Column("value", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("games", Integer, nullable=False),
    )
    connection = op.get_bind()
    for table_id, game in connection.execute(
        select(_tables.c.id, _tables.c.game).where(_tables.c.status == "over")
    ).all():
        # A log that makes no sense gets no result. It is reported as damaged, and the other tables open.
        with suppress(AttributeError, IntegrityError, LookupError, TypeError, ValueError), connection.begin_nested():
            if found := _earlier_result(connection, table_id):
                result, seats = found
                connection.execute(results.insert().values(id=table_id, game=game, rated=False, **result))
                connection.execute(result_seats.insert(), seats)


def _earlier_result(connection: Connection, table_id: str) -> tuple[dict[str, Any], list[dict[str, Any]]] | None:
    """None for a game that its host ended."""
    log = select(_entries).where(_entries.c.table_id == table_id)
    told = connection.execute(log.where(_entries.c.kind.in_(("created", "started", "resigned", "stopped")))).all()
    data = {entry.kind: entry.data for entry in told}
    seats = connection.execute(select(_seats).where(_seats.c.table_id == table_id)).all()
    ending = log.where(_entries.c.kind.in_(("move", "stopped"))).order_by(_entries.c.rev.desc()).limit(1)
    if not seats or data.get("stopped", {}).get("why") == "ended" or not (last := connection.execute(ending).first()):
        return None
    options, order = data["created"]["options"], data["started"]["order"]
    # These two have a value for each seat, which follows its player through a random order.
    for name in {"lettuces", "tinkerers"} & options.keys() if data["created"].get("setup") is None else ():
        options[name] = [options[name][seat] for seat in order]
    resigned = {entry.data["seat"] for entry in told if entry.kind == "resigned"}
    rows = []
    for _, number, person, name, bot, character, place in seats:
        has_left = person is not None and number not in resigned and (place is None or bot is not None)
        rows.append(
            {
                "result_id": table_id,
                "seat": number,
                "person_id": person,
                "name": name,
                "bot": None if person else bot,
                "bot_character": character,
                "place": max(len(seats), 2) if has_left or place is None else place,
                "quit": "resigned" if number in resigned else "left" if has_left else None,
            }
        )
    return {"options": options, "finished_at": last.at}, rows
