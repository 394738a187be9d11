"""Where queries must tell SQLite from PostgreSQL."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import JSON, Connection, Engine, Insert, Table, Update
from sqlalchemy.dialects import postgresql, sqlite


def is_postgresql(database: Connection | Engine) -> bool:
    return database.dialect.name == "postgresql"


def insert_new(connection: Connection, table: Table, values: Mapping[str, Any]) -> bool:
    """Insert the row unless its key is taken, perhaps by another server this instant. Returns whether it was new."""
    insert = postgresql.insert(table) if is_postgresql(connection) else sqlite.insert(table)
    statement = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    return bool(connection.execute(statement, values).rowcount)


class Statement:
    """A write that runs for every move. It is compiled once for each database, which halves its cost."""

    def __init__(self, statement: Insert | Update) -> None:
        self._json = [column.name for column in statement.table.columns if isinstance(column.type, JSON)]
        self._sqlite = str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))
        self._postgresql = str(statement.compile(dialect=postgresql.psycopg.dialect()))  # type: ignore[no-untyped-call]

    def run(self, connection: Connection, rows: Sequence[dict[str, Any]]) -> int:
        """Uses the rows up, and says how many it wrote."""
        for name in self._json:
            for row in rows:
                row[name] = orjson.dumps(row[name]).decode()
        text = self._postgresql if is_postgresql(connection) else self._sqlite
        return connection.exec_driver_sql(text, rows).rowcount
