"""A person's download: all that is stored about them, as one JSON document."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from hanpan.store import finding, tables
from hanpan.store.database import DamagedError, Database
from hanpan.table.errors import NotAllowedError
from hanpan.table.records import record_of


async def pieces(database: Database, person_id: str, own: dict[str, Any], language: str) -> AsyncIterator[bytes]:
    """`own` with the person's tables, which are read and sent one at a time."""
    head = _encoded({"format": "hanpan-person", "version": 1, **own})
    yield head.removesuffix(b"\n}") + b',\n "tables": [\n'
    comma = b""
    for table_id in await database.read(finding.tables_with_words_of, person_id):
        try:
            rows = await database.read(tables.read, table_id)
            part = await asyncio.to_thread(_table, table_id, rows, person_id, language) if rows else None
        except DamagedError:
            part = {"id": table_id, "status": "damaged"}
        if part:
            yield comma + _encoded(part)
            comma = b",\n"
    yield b"\n]}\n"


def _table(table_id: str, rows: tables.Rows, person_id: str, language: str) -> dict[str, Any]:
    """The person's own part in a table, and its record if anyone at all may have that."""
    table, record = tables.StoredTable.from_rows(table_id, rows).table, None
    with suppress(NotAllowedError):
        record = record_of(table, language).text()
    said = (entry for entry in rows.entries if entry.actor == person_id and entry.kind == "chat")
    return {
        "id": table_id,
        "game": table.rules.id,
        "status": table.status,
        "created_at": table.created_at,
        "updated_at": table.updated_at,
        "my_seats": table.seats_of(person_id),
        "my_names": [named.name for named in rows.names if named.id == person_id],
        "my_chat": [{"at": entry.at, "text": entry.data["text"]} for entry in said],
        "record": record,
    }


def _encoded(value: object) -> bytes:
    # Half of a surrogate pair, which a page may have stored, thus becomes its escape in JSON.
    return json.dumps(value, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
