"""Groups, with one for each stored chain of rematches among at least two people."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterator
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
    Index,
    Integer,
    String,
    Text,
    cast,
    column,
    select,
    table,
)

revision = "0009"
down_revision = "0008"

_tables = table("tables", column("id"), column("created_at"))
_entries = table("entries", column("table_id"), column("rev"), column("kind"), column("data"))
_names = table("names", column("table_id"), column("number"), column("person_id"))
_seats = table("seats", column("table_id"), column("seat"), column("person_id"))
_people = table("people", column("id"), column("name"))
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def upgrade() -> None:
    groups = op.create_table(
        "groups",
        Column("id", String(32), primary_key=True),
        Column("key", String(32), nullable=False),
        Column("name", Text),
        Column("named_by", String(32), ForeignKey("people.id"), index=True),
        Column("created_at", Double, nullable=False),
        Column("active_at", Double, nullable=False),
    )
    members = op.create_table(
        "group_members",
        Column("group_id", String(32), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        Column("person_id", String(32), ForeignKey("people.id"), primary_key=True, index=True),
        Column("number", Integer, nullable=False),
        Column("player", String(32), nullable=False),
        Column("state", String(16), nullable=False),
        Column("is_called", Boolean, nullable=False),
    )
    links = op.create_table(
        "group_tables",
        Column("table_id", String(32), primary_key=True),
        Column("group_id", String(32), ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
        Column("number", Integer, nullable=False),
        Column("called_at", Double),
        Column("settings", JSON, nullable=False),
        Index("ix_group_tables_number", "group_id", "number"),
    )
    connection = op.get_bind()
    created_at = {row.id: row.created_at for row in connection.execute(select(_tables))}
    data = _data_by_table(connection)
    for chain in _chains(data["rematch"], set(created_at)):
        if rows := _members(connection, chain, data["transferred"]):
            group_id = "".join(secrets.choice(_ALPHABET) for _ in range(20))
            times = {"created_at": created_at[chain[1]], "active_at": created_at[chain[-1]]}
            connection.execute(groups.insert().values(id=group_id, key="", **times))
            connection.execute(members.insert().values(group_id=group_id, is_called=True), rows)
            numbered = [
                {"table_id": table_id, "number": number, "settings": _settings(connection, table_id)}
                for number, table_id in enumerate(chain, 1)
            ]
            connection.execute(links.insert().values(group_id=group_id), numbered)


def _settings(connection: Connection, table_id: str) -> dict[str, Any]:
    """Those of a damaged table are left to their defaults."""
    first = select(cast(_entries.c.data, Text)).where(_entries.c.table_id == table_id, _entries.c.rev == 1)
    with suppress(LookupError, TypeError, ValueError):
        return dict(json.loads(connection.scalar(first) or "")["settings"])
    return {}


def _data_by_table(connection: Connection) -> dict[str, dict[str, list[dict[str, Any]]]]:
    """By kind and table, the entries that tie tables or guests together, in order. A damaged one is passed over."""
    found: dict[str, dict[str, list[dict[str, Any]]]] = {"rematch": defaultdict(list), "transferred": defaultdict(list)}
    query = select(_entries.c.kind, _entries.c.table_id, cast(_entries.c.data, Text)).where(_entries.c.kind.in_(found))
    for kind, table_id, text in connection.execute(query.order_by(_entries.c.table_id, _entries.c.rev)):
        with suppress(TypeError, ValueError):
            found[kind][table_id].append({key: str(value or "") for key, value in dict(json.loads(text)).items()})
    return found


def _chains(rematches: dict[str, list[dict[str, Any]]], stored: set[str]) -> Iterator[list[str]]:
    """The runs of at least two stored tables, of which each is the rematch of the one before."""
    following = {table_id: each[-1].get("table") for table_id, each in rematches.items() if each}
    for first in sorted((following.keys() & stored) - {following[each] for each in following.keys() & stored}):
        chain = [first]
        while (table_id := following.pop(chain[-1], None)) in stored:
            stored.remove(table_id)
            chain.append(table_id)
        if len(chain) > 1:
            yield chain


def _members(connection: Connection, chain: list[str], moves: dict[str, list[dict[str, Any]]]) -> list[dict[str, Any]]:
    """Those who sit at the chain's last table of several people. Whoever has gone before that may have been removed."""
    seated = select(_seats.c.person_id).join(_people, _people.c.id == _seats.c.person_id).where(_people.c.name != "???")
    tables = (
        connection.scalars(seated.where(_seats.c.table_id == table_id).order_by(_seats.c.seat)).all()
        for table_id in reversed(chain)
    )
    people = next((each for each in tables if len(each) > 1), [])
    host = connection.scalar(select(_names.c.person_id).where(_names.c.table_id == chain[0], _names.c.number == 0))
    rows = {
        person: {"player": secrets.token_hex(8), "state": "joined"}
        for person in sorted(people, key=lambda person: person != host)
    }
    # Results that a player has on an earlier device stay theirs.
    for move in reversed([move for table_id in chain for move in moves.get(table_id, ())]):
        old, new = move.get("old", ""), move.get("new", "")
        is_known = connection.scalar(select(_people.c.id).where(_people.c.id == old, _people.c.name != "???"))
        if new in rows and old not in rows and is_known and not move.get("voted"):
            rows[old] = {**rows[new], "state": "left"}
    return [{"person_id": person, "number": number, **row} for number, (person, row) in enumerate(rows.items(), 1)]
