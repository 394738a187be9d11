"""Backups and restores. A backup of either kind of database is a SQLite file that a server can open as it is."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, delete, insert, select
from sqlalchemy.exc import DBAPIError

from hanpan.core.errors import HanpanError, quoted
from hanpan.store import schema
from hanpan.store.dialects import is_postgresql
from hanpan.store.opening import describe, open_engine, open_existing

_ROWS_AT_ONCE = 2000
_LASTING = [table for table in schema.metadata.sorted_tables if table not in (schema.servers, schema.attendance)]


def back_up(where: str | os.PathLike[str], file: Path) -> None:
    """The database as it was at one moment, while servers go on writing. The file appears whole or not at all."""
    if file.exists():
        raise HanpanError("backup_exists", path=quoted(str(file), 500))
    file.parent.mkdir(parents=True, exist_ok=True)
    with _reporting(), open_existing(where) as source, tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "draft")
        if is_postgresql(source):
            _copy(source, draft)
        else:
            _copy_file(source, draft)
        draft.replace(file)


def restore(file: Path, where: str | os.PathLike[str]) -> None:
    """Into a database that is new or empty, in one transaction. The backup is only read."""
    with _reporting(), open_existing(file) as backup, tempfile.TemporaryDirectory() as folder:
        _copy_file(backup, Path(folder, "copy"))
        # This brings a backup from an earlier release up to this one's schema.
        source = open_engine(Path(folder, "copy"))
        try:
            _copy(source, where)
        finally:
            source.dispose()


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise HanpanError("copy_failed", cause=quoted(cause, 200)) from None


def _copy_file(source: Engine, path: Path) -> None:
    path.touch(mode=0o600)
    with closing(source.raw_connection()) as reading, closing(sqlite3.connect(path)) as writing:
        reading.backup(writing)


def _copy(source: Engine, where: str | os.PathLike[str]) -> None:
    target = open_engine(where)
    try:
        with source.connect() as reading, target.begin() as writing:
            if is_postgresql(source):
                reading.execution_options(isolation_level="REPEATABLE READ")
            if writing.execute(select(schema.people).limit(1)).first():
                raise HanpanError("restore_not_empty", path=describe(target.url))
            _copy_rows(reading, writing)
    finally:
        target.dispose()


def _copy_rows(reading: Connection, writing: Connection) -> None:
    for table in schema.pulse, schema.reviews:
        writing.execute(delete(table))
    for table in _LASTING:
        rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            writing.execute(insert(table), [dict(row) for row in some])
