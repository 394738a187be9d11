"""Finds the database, and brings it up to this release's schema."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from hanpan.core.errors import HanpanError, quoted
from hanpan.store.dialects import is_postgresql

# How long a query waits for a lock, before it is refused.
LOCK_SECONDS = 3
# So that a database that has silently gone is noticed in seconds, not hours.
POSTGRESQL_SETTINGS: dict[str, str] = {
    "connect_timeout": "5",
    "client_encoding": "utf8",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def default_path() -> Path:
    return user_data_path("hanpan", appauthor=False) / "hanpan.sqlite3"


def open_engine(where: str | os.PathLike[str]) -> Engine:
    """`where` is a path or a URL. A database that isn't ours, or is from a later release, is left untouched."""
    url = _url(os.fspath(where))
    with _explaining(url):
        engine = _engine(url)
        try:
            with engine.begin() as connection:
                _migrate(connection)
            if not is_postgresql(engine):
                _use_write_ahead_log(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def open_existing(where: str | os.PathLike[str]) -> Iterator[Engine]:
    """For work beside a server that may be running: it makes nothing, and migrates nothing."""
    url = _url(os.fspath(where))
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists():
        raise HanpanError("no_database", path=describe(url))
    with _explaining(url):
        engine = _engine(url)
    try:
        with _explaining(url), engine.connect() as connection:
            if _version(connection) is None:
                raise HanpanError("no_database", path=describe(url))
        yield engine
    finally:
        engine.dispose()


@contextmanager
def maintaining(where: str | os.PathLike[str]) -> Iterator[Callable[..., Any]]:
    """Gives a function that runs a query, with its arguments, in a transaction of its own."""
    with open_existing(where) as engine, _explaining(engine.url):

        def run(query: Callable[..., Any], *args: object) -> Any:
            with engine.begin() as connection:
                return query(connection, *args)

        yield run


@contextmanager
def _explaining(url: URL) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise HanpanError("extra_missing", extra="postgresql") from None
    except (DBAPIError, ArgumentError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise HanpanError("database_unusable", path=describe(url), cause=quoted(cause, 200)) from None


def names_postgresql(where: str) -> bool:
    return _url(where).get_backend_name() == "postgresql"


def describe(url: URL) -> str:
    """A database's name in a message, without its password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def _url(where: str) -> URL:
    if "://" not in where:
        return URL.create("sqlite", database=str(Path(where).expanduser().absolute()))
    try:
        url = make_url(where.strip())
    except (ArgumentError, ValueError):
        raise HanpanError("bad_database_url") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise HanpanError("bad_database_url")
    return url


def _engine(url: URL) -> Engine:
    options: dict[str, Any] = {
        "json_serializer": lambda value: orjson.dumps(value).decode(),
        "json_deserializer": orjson.loads,
        # An error's text would otherwise carry hidden cards into the log.
        "hide_parameters": True,
    }
    return (_sqlite_engine if url.get_backend_name() == "sqlite" else _postgresql_engine)(url, options)


def _postgresql_engine(url: URL, options: dict[str, Any]) -> Engine:
    engine = create_engine(url.update_query_dict({**POSTGRESQL_SETTINGS, **url.query}), **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        # A server that freezes must not keep its tables locked.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    return engine


def _sqlite_engine(url: URL, options: dict[str, Any]) -> Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It will hold everyone's hands.
        path.touch(mode=0o600)
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": LOCK_SECONDS}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    # The driver's own transactions leave out schema changes, so a migration could be left half done.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    connection = engine.raw_connection()
    try:
        connection.cursor().execute("PRAGMA journal_mode = WAL")
    finally:
        connection.close()


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hanpan.store:migrations")
    return config


def _version(connection: Connection) -> str | None:
    """None for an empty database."""
    known = [script.revision for script in ScriptDirectory.from_config(_config(connection)).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    names = set(inspect(connection).get_table_names())
    if names and (current is None or "entries" not in names):
        raise HanpanError("database_not_ours", path=describe(connection.engine.url))
    if current is not None and current not in known:
        raise HanpanError("database_too_new", path=describe(connection.engine.url))
    return current


def _migrate(connection: Connection) -> None:
    if is_postgresql(connection):
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise HanpanError("database_not_utf8", path=describe(connection.engine.url))
        # Servers that start together take turns.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('hanpan'))")
    _version(connection)
    command.upgrade(_config(connection), "head")
