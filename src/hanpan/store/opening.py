"""Opens the database, and migrates it to this release's schema."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Column, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from hanpan.core.errors import HanpanError, quoted
from hanpan.store import check_ins
from hanpan.store.dialects import cause_of, decode_text, is_corruption, is_postgresql
from hanpan.store.urls import describe, parse_url, sqlite_file

# How long a query waits for a lock, before it is refused.
LOCK_SECONDS = 3
# A server on PostgreSQL checks in each second.
_SERVER_GONE_SECONDS = 10
_CHECKPOINT_TRIES = 10
# So that a lost connection is noticed in seconds, not hours. The URL's own options win.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": "5",
    "client_encoding": "utf8",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def default_path() -> Path:
    return user_data_path("hanpan", appauthor=False) / "hanpan.sqlite3"


def open_engine(where: str | os.PathLike[str], revision: str = "head") -> Engine:
    """The database at a path or URL, created or migrated as needed.

    One that can't be written, isn't ours, or is from a later release is refused and left untouched.
    """
    url = parse_url(where)
    with explaining_failures(url):
        engine = _create_engine(url)
        try:
            _migrate(engine, revision)
        finally:
            engine.dispose()
    return engine


def reading_engine(url: URL) -> Engine:
    """A second engine for a database that is open. Its transactions can't write, and wait for none that does."""
    return _create_engine(url, only_reads=True)


@contextmanager
def open_existing(where: str | os.PathLike[str]) -> Iterator[Engine]:
    """The database as it is: this creates nothing, and migrates nothing."""
    url = parse_url(where)
    if (file := sqlite_file(url)) and not file.exists():
        raise HanpanError("no_database", path=describe(url))
    with explaining_failures(url):
        engine = _create_engine(url)
    try:
        with explaining_failures(url), engine.connect() as connection:
            if schema_revision(connection) is None:
                raise HanpanError("no_database", path=describe(url))
        yield engine
    finally:
        engine.dispose()


@contextmanager
def query_runner(where: str | os.PathLike[str], migrate: bool = True) -> Iterator[Callable[..., Any]]:
    """Yields a function that runs a query on an existing database, in a transaction of its own."""
    with open_existing(where) as engine, explaining_failures(engine.url):
        if migrate:
            _migrate(engine, "head")

        def run(query: Callable[..., Any], *args: object) -> Any:
            with engine.begin() as connection:
                return query(connection, *args)

        yield run


@contextmanager
def temporary_index(where: str | os.PathLike[str], column: Column[Any]) -> Iterator[None]:
    """An index that lasts as long as the context. One that an interrupted command has left is replaced."""
    with open_existing(where) as engine:
        name, how = f"ix_temporary_{column.name}", "CONCURRENTLY" if is_postgresql(engine) else ""

        def execute(sql: str) -> None:
            with explaining_failures(engine.url), engine.connect() as connection:
                # Only outside a transaction does PostgreSQL let others write meanwhile.
                if how:
                    connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.exec_driver_sql(sql)
                connection.commit()

        drop = f"DROP INDEX {how} IF EXISTS {name}"
        try:
            execute(drop)
            execute(f"CREATE INDEX {how} {name} ON {column.table.name} ({column.name})")
            yield
        finally:
            execute(drop)


def rewrite_file(where: str | os.PathLike[str]) -> None:
    """Writes a SQLite file anew and empties its write-ahead log, so that neither keeps a byte of what was deleted."""
    with open_existing(where) as engine:
        if is_postgresql(engine):
            return
        try:
            with closing(engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute("VACUUM")
                # It doesn't wait for a server's own checkpoint.
                for _ in range(_CHECKPOINT_TRIES):
                    cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    [(is_busy, *_)] = cursor.fetchall()
                    if not is_busy:
                        return
                    time.sleep(0.2)
            cause = "another program is reading it"
        except sqlite3.Error as error:
            cause = cause_of(error)
        raise HanpanError("not_rewritten", path=describe(engine.url), cause=quoted(cause, 200))


@contextmanager
def explaining_failures(url: URL) -> Iterator[None]:
    """Turns a failure to use this database into a refusal of one line."""
    try:
        yield
    except ImportError:
        raise HanpanError("extra_missing", extra="postgresql") from None
    except (DBAPIError, sqlite3.Error, ArgumentError, OSError) as error:
        cause = cause_of(error)
        # What follows an "&" in the password is read as an option, which the driver would quote.
        if "password" in url.query and "invalid connection option" in cause:
            raise HanpanError("bad_database_url") from None
        code = "database_damaged" if is_corruption(error) else "database_unusable"
        raise HanpanError(code, path=describe(url), cause=quoted(cause, 200)) from None


def schema_revision(connection: Connection) -> str | None:
    """The version of the database's schema, or None if it is empty. Refuses one that this release can't read."""
    current = MigrationContext.configure(connection).get_current_revision()
    names = set(inspect(connection).get_table_names())
    if names and (current is None or "entries" not in names):
        raise HanpanError("database_not_ours", path=describe(connection.engine.url))
    if current is not None and current not in _known_revisions():
        raise HanpanError("database_too_new", path=describe(connection.engine.url))
    return current


def _create_engine(url: URL, only_reads: bool = False) -> Engine:
    options: dict[str, Any] = {
        "json_serializer": lambda value: orjson.dumps(value).decode(),
        "json_deserializer": orjson.loads,
        # An error's text would otherwise carry hidden cards into the log.
        "hide_parameters": True,
    }
    file = sqlite_file(url)
    return _sqlite_engine(url, file, options, only_reads) if file else _postgresql_engine(url, options, only_reads)


def _postgresql_engine(url: URL, options: dict[str, Any], only_reads: bool) -> Engine:
    engine = create_engine(url.update_query_dict({**_POSTGRESQL_OPTIONS, **url.query}), **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        # A server that freezes must not keep its tables locked.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        if only_reads:
            connection.execute("SET default_transaction_read_only = on")
        connection.commit()

    return engine


def _sqlite_engine(url: URL, file: Path, options: dict[str, Any], only_reads: bool) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        # It will hold everyone's hands.
        file.touch(mode=0o600)
    # SQLite would open it all the same, and leave read-only files of its own beside it.
    if not os.access(file, os.W_OK):
        raise PermissionError("the file is read-only")
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": LOCK_SECONDS}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.text_factory = decode_text
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        # On macOS a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute(f"PRAGMA query_only = {only_reads}")

    opened = file.stat()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # SQLite would go on writing to a file that has lost its name, and every move would be lost with it.
        if not file.exists() or not os.path.samestat(file.stat(), opened):
            raise OperationalError("BEGIN", None, OSError("its file has been deleted, moved or replaced"))
        # The driver's own transactions leave out schema changes, so a migration could be left half done.
        connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")

    return engine


def _alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hanpan.store:migrations")
    return config


def _known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_alembic_config()).walk_revisions()]


def _migrate(engine: Engine, revision: str) -> None:
    with engine.begin() as connection:
        is_outdated = _lock_schema(connection) not in (None, _known_revisions()[0])
    # A server of an earlier release would go on writing in its own format.
    if is_outdated and _is_in_use(engine):
        raise HanpanError("earlier_release_running", path=describe(engine.url))
    with engine.begin() as connection:
        _lock_schema(connection)
        command.upgrade(_alembic_config(connection), revision)
        # A database that refuses writes must say so now, and not at the first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    if not is_postgresql(engine):
        run_pragma(engine, "journal_mode = WAL")


def _lock_schema(connection: Connection) -> str | None:
    """Keeps other processes from migrating during this transaction, and returns the schema's version."""
    if is_postgresql(connection):
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise HanpanError("database_not_utf8", path=describe(connection.engine.url))
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('hanpan'))")
    return schema_revision(connection)


def _is_in_use(engine: Engine) -> bool:
    if is_postgresql(engine):
        with engine.connect() as connection:
            # Servers of the first releases check in by writing this.
            last_seen = connection.exec_driver_sql("SELECT max(seen_at) FROM servers").scalar()
            last_seen = max([last_seen or 0, *(each.at for each in check_ins.latest(connection))])
        return last_seen > time.time() - _SERVER_GONE_SECONDS
    try:
        # SQLite gives up its write-ahead log only if nobody else has the file open.
        run_pragma(engine, "journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return True
    return False


def empty_log(engine: Engine) -> bool:
    """Empties SQLite's write-ahead log. False if it is in use: waiting for that would hold up every write."""
    with closing(engine.raw_connection()) as connection:
        connection.detach()
        cursor = connection.cursor()
        cursor.execute("PRAGMA busy_timeout = 0")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(is_busy, *_)] = cursor.fetchall()
        return not is_busy


def run_pragma(engine: Engine, pragma: str) -> None:
    """For those of SQLite's pragmas that can't run in a transaction."""
    with closing(engine.raw_connection()) as connection:
        connection.cursor().execute(f"PRAGMA {pragma}")
