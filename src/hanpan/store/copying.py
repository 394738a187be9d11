"""Backups and restores. A backup of either kind of database is a SQLite file that a server can open as it is."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, delete, insert, select
from sqlalchemy.exc import DBAPIError

from hanpan.core.errors import HanpanError, quoted
from hanpan.store.checking import Contents, check_and_rescue
from hanpan.store.dialects import cause_of, is_postgresql
from hanpan.store.locking import exclusive_use
from hanpan.store.opening import open_engine, open_existing, query_runner, schema_revision
from hanpan.store.schema import people
from hanpan.store.urls import describe, parse_url, sqlite_file

_ROWS_AT_ONCE = 2000
# In schema 0001, "presence" is named "attendance", and "heartbeat" is named "pulse".
_NOT_COPIED = ("alembic_version", "servers", "presence", "attendance")
# These may have rows in a database without people.
_REPLACED = ("vapid_key", "reviews", "heartbeat", "pulse", "outages")


def back_up(where: str | os.PathLike[str], file: Path) -> Contents:
    """Copies the database as it was at one moment, while servers go on writing, and checks the copy.

    The file appears whole or not at all. From a damaged database it gets what is whole.
    """
    file = Path(describe(parse_url(file)))
    if os.path.lexists(file):
        raise HanpanError("backup_exists", path=quoted(str(file), 500))
    file.parent.mkdir(parents=True, exist_ok=True)
    with _checked_copies(parse_url(where), file.parent) as (exact, rescued, contents):
        # The exact copy keeps its schema, so the release that wrote the database can still open it.
        backup = rescued if contents.is_damaged else exact
        with closing(sqlite3.connect(backup)) as connection:
            # With a write-ahead log, it could be read only in a folder that can be written.
            connection.execute("PRAGMA journal_mode = DELETE")
        with backup.open("r+b") as written:
            os.fsync(written.fileno())
        backup.replace(file)
    return contents


def restore(file: Path, where: str | os.PathLike[str]) -> Contents:
    """Fills a new or empty database with what is whole in the backup, in one transaction. The backup is only read."""
    url = parse_url(file)
    with _checked_copies(url, None) as (exact, rescued, contents):
        # The first release left games in the write-ahead log for days, and a copy of the main file alone has none.
        if not contents.whole_tables and not contents.is_damaged and _uses_write_ahead_log(exact):
            raise HanpanError("copy_is_empty", path=describe(url))
        with exclusive_use(where, "restore"), open_existing(rescued) as source:
            if _has_guests(where):
                raise HanpanError("restore_not_empty", path=describe(parse_url(where)))
            _copy_rows(source, where)
    return contents


def _has_guests(where: str | os.PathLike[str]) -> bool:
    """Looks without migrating, so that a database that is refused still opens in the release that wrote it."""
    try:
        with query_runner(where, migrate=False) as run:
            return bool(run(Connection.scalar, select(people.c.id).limit(1)))
    except HanpanError as error:
        if error.code == "no_database":
            return False
        raise


@contextmanager
def _checked_copies(url: URL, parent: Path | None) -> Iterator[tuple[Path, Path, Contents]]:
    """Yields two temporary files: an exact copy, and one in this release's schema that holds only what is whole."""
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        exact, rescued = Path(folder, "exact"), Path(folder, "rescued")
        try:
            if file := sqlite_file(url):
                _copy_file(file, exact)
            else:
                with open_existing(url.render_as_string(hide_password=False)) as source:
                    _copy_rows(source, exact)
            try:
                contents = check_and_rescue(exact, rescued)
            except HanpanError as error:
                # The user knows nothing of the temporary files.
                raise HanpanError(error.code, **{**error.params, "path": describe(url)}) from None
            yield exact, rescued, contents
        except (DBAPIError, sqlite3.Error) as error:
            raise HanpanError("copy_failed", cause=quoted(cause_of(error), 200)) from None


def _copy_file(file: Path, copy: Path) -> None:
    """Copies a SQLite file with its write-ahead log, and writes nothing beside it."""
    if not file.is_file():
        raise HanpanError("no_database", path=quoted(str(file), 500))
    copy.touch(mode=0o600)
    log = Path(f"{file}-wal")
    # Both files exist for as long as any process has the database open.
    if log.exists() and Path(f"{file}-shm").exists():
        source = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)
        with closing(source), closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    else:
        shutil.copyfile(file, copy)
        if log.exists():
            shutil.copyfile(log, f"{copy}-wal")


def _uses_write_ahead_log(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as connection:
        return bool(connection.execute("PRAGMA journal_mode").fetchone() == ("wal",))


def _copy_rows(source: Engine, where: str | os.PathLike[str]) -> None:
    """Copies from either kind of database into an empty one of either kind, which gets the source's schema."""
    with source.connect() as reading:
        if is_postgresql(source):
            reading.execution_options(isolation_level="REPEATABLE READ")
        target = open_engine(where, schema_revision(reading) or "head")
        try:
            with target.begin() as writing:
                schema = MetaData()
                schema.reflect(writing, only=lambda name, _: name not in _NOT_COPIED)
                for table in schema.sorted_tables:
                    if table.name in _REPLACED:
                        writing.execute(delete(table))
                    rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                    for batch in rows.mappings().partitions():
                        writing.execute(insert(table), [dict(row) for row in batch])
        finally:
            target.dispose()
