"""Finishes the rated games of tables that are about to be deleted, so that deleting a table spares nobody a loss."""

import random
import time
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, select

from hanpan.store import schema, tables
from hanpan.store.database import DamagedError
from hanpan.table.commands import ForfeitAbandoned
from hanpan.table.context import CommandContext
from hanpan.table.service import TableService


def finish_rated(connection: Connection, table_ids: Collection[str]) -> None:
    """The caller has locked these tables' rows."""
    row, now, changes = schema.tables.c, time.time(), []
    for table_id in connection.scalars(select(row.id).where(row.id.in_(table_ids), row.rated, row.status == "playing")):
        with suppress(DamagedError):
            if rows := tables.read(connection, table_id):
                stored = tables.StoredTable.from_rows(table_id, rows)
                context = CommandContext(None, now, random.SystemRandom())
                result = TableService(stored.table).handle(ForfeitAbandoned(is_deleted=True), context)
                changes.append(stored.change(result.entries, now))
    if changes:
        tables.save(connection, changes)
