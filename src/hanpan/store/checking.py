"""Checks a copy of the database, and rescues what is whole from one that is damaged."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, select
from sqlalchemy.exc import IntegrityError

from hanpan.core.errors import HanpanError
from hanpan.store import deleting, schema, tables
from hanpan.store.database import DamagedError
from hanpan.store.dialects import decode_text, insert_new
from hanpan.store.opening import open_existing, query_runner

# `tables.repair` fills in the rest. Beside max(), SQLite takes `at` from the same row.
_REPLACE_LOST_TABLE_ROWS = """
    INSERT OR IGNORE INTO tables (id, rev, updated_at, version, game, status, leased_until, orders, created_at)
    SELECT table_id, max(rev), at, 1, '', '', 0, '{}', 0 FROM entries GROUP BY table_id
"""
_REPLACE_LOST_VERSION = """
    INSERT INTO alembic_version SELECT CASE
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'group_tables') THEN '0009'
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'accuracies') THEN '0008'
        WHEN EXISTS (SELECT * FROM pragma_table_info('tables') WHERE name = 'by_days') THEN '0007'
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'outbox') THEN '0006'
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'results') THEN '0005'
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'personal_links') THEN '0004'
        WHEN EXISTS (SELECT * FROM pragma_table_info('reviews') WHERE name = 'asked_by') THEN '0003'
        WHEN EXISTS (SELECT * FROM sqlite_master WHERE name = 'names') THEN '0002'
        ELSE '0001' END
    WHERE NOT EXISTS (SELECT * FROM alembic_version)
"""


class Contents(NamedTuple):
    """What a check found.

    Attributes:
        whole_tables: How many game tables replay from their logs.
        last_change: When the latest of those was changed, in Unix seconds.
        damaged_tables: The ids of the game tables that were left out.
        is_damaged: Whether anything is wrong with the file, if only an index.
    """

    whole_tables: int
    last_change: float | None
    damaged_tables: list[str]
    is_damaged: bool


def check_and_rescue(file: Path, rescued: Path) -> Contents:
    """Writes what is whole in a SQLite file to a new one, in this release's schema."""
    rescued.touch(mode=0o600)
    is_intact = _opens(file)
    with closing(sqlite3.connect(file)) as source:
        source.text_factory = decode_text
        # Only with this does SQLite read a file that has been cut short.
        source.execute("PRAGMA writable_schema = ON")
        is_intact &= _passes(source, "PRAGMA integrity_check") and not any(source.execute("PRAGMA foreign_key_check"))
        ids = _table_ids(source)
        if not is_intact:
            with closing(sqlite3.connect(rescued)) as target, target:
                _copy_readable_rows(source, target, ids)
                # Only a table's row says where its log ends, so a log that may have lost its end can't do without.
                if _passes(source, "PRAGMA integrity_check(entries)"):
                    target.execute(_REPLACE_LOST_TABLE_ROWS)
                _repair_references(target)
                target.execute(_REPLACE_LOST_VERSION)
    if is_intact:
        shutil.copyfile(file, rescued)
    with query_runner(rescued) as run:
        run(insert_new, schema.heartbeat, {"id": 1, "at": 0})
        damaged: list[str] = run(_delete_damaged_tables, ids, tables.load if is_intact else tables.repair)
        # A review can be made again.
        unreadable_reviews = delete(schema.reviews).where(func.json_valid(schema.reviews.c.review) == 0)
        is_intact &= not run(lambda connection: connection.execute(unreadable_reviews).rowcount)
        last_change = run(Connection.scalar, select(func.max(schema.tables.c.updated_at)))
    return Contents(len(ids) - len(damaged), last_change, damaged, bool(damaged) or not is_intact)


def _opens(file: Path) -> bool:
    """False if damage is in the way. Refuses a file that isn't a database that this release can read."""
    try:
        with open_existing(file):
            return True
    except HanpanError as error:
        if error.code == "database_damaged":
            return False
        raise


def _passes(source: sqlite3.Connection, check: str) -> bool:
    return list(_readable(source, check)) == [("ok",)]


def _readable(source: sqlite3.Connection, query: str, *params: object) -> Iterator[Any]:
    """The query's rows, up to the first that can't be read."""
    with suppress(sqlite3.DatabaseError):
        yield from source.execute(query, params)


def _table_ids(source: sqlite3.Connection) -> list[str]:
    """From several places, so that a table is named even if one of them is damaged."""
    places = "id FROM tables", "id FROM tables NOT INDEXED", "table_id FROM seats", "table_id FROM entries"
    return sorted({str(row[0]) for place in places for row in _readable(source, f"SELECT DISTINCT {place}")})


def _copy_readable_rows(source: sqlite3.Connection, target: sqlite3.Connection, table_ids: list[str]) -> None:
    """A scan ends at a damaged page, so the rows beyond it are then looked up by their keys."""
    for kind, name, definition in source.execute("SELECT type, name, sql FROM sqlite_master WHERE sql > ''").fetchall():
        target.execute(definition)
        if kind == "table":
            columns = target.execute("SELECT name FROM pragma_table_info(?) ORDER BY pk != 1", [name]).fetchall()
            key, every_row = columns[0][0], f'SELECT * FROM "{name}"'
            insert = f'INSERT OR IGNORE INTO "{name}" VALUES ({", ".join("?" * len(columns))})'
            target.executemany(insert, _readable(source, every_row))
            indexed = [row[0] for row in _readable(source, f'SELECT DISTINCT "{key}" FROM "{name}" ORDER BY 1')]
            for value in table_ids if key == "table_id" else indexed:
                target.executemany(insert, _readable(source, f'{every_row} WHERE "{key}" = ?', value))


def _repair_references(target: sqlite3.Connection) -> None:
    """Deletes what belongs to a lost row. A lost person gets a row named "?", as games refer to them."""
    references = (
        'SELECT child.name, "from", "table", "to" FROM sqlite_master child, pragma_foreign_key_list(child.name)'
    )
    for child, column, parent, key in target.execute(references).fetchall():
        orphans = f'FROM "{child}" WHERE "{column}" NOT IN (SELECT "{key}" FROM "{parent}") AND "{column}" IS NOT NULL'
        if parent == "people":
            target.execute(
                f"""INSERT INTO people (id, name, created_at) SELECT DISTINCT "{column}", '?', 0 {orphans}"""
            )
        else:
            target.execute(f"DELETE {orphans}")


def _delete_damaged_tables(
    connection: Connection, table_ids: list[str], load: Callable[[Connection, str], object]
) -> list[str]:
    damaged = []
    for table_id in table_ids:
        with suppress(DamagedError, IntegrityError), connection.begin_nested():
            if load(connection, table_id):
                continue
        deleting.delete_tables(connection, [table_id])
        damaged.append(table_id)
    return damaged
