"""Finds the database, and brings it up to this release's schema."""

import os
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


def default_path() -> Path:
    return user_data_path("hanpan", appauthor=False) / "hanpan.sqlite3"


def open_engine(where: str | os.PathLike[str]) -> Engine:
    """`where` is a path or a URL. A database that isn't ours, or is from a later release, is left untouched."""
    url = _url(os.fspath(where))
    is_sqlite = url.get_backend_name() == "sqlite"
    shown = describe(url)
    engine = None
    try:
        engine = _sqlite_engine(url) if is_sqlite else _engine(url)
        with engine.begin() as connection:
            _migrate(connection, shown)
        if is_sqlite:
            _use_write_ahead_log(engine)
    except (HanpanError, DBAPIError, ArgumentError, ImportError, OSError) as error:
        if engine:
            engine.dispose()
        if isinstance(error, HanpanError):
            raise
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise HanpanError("database_unusable", path=shown, cause=quoted(str(cause), 200)) from None
    return engine


def describe(url: URL) -> str:
    """A database's name in a message, without its password."""
    return str(url.database) if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()


def _url(where: str) -> URL:
    if "://" not in where:
        return URL.create("sqlite", database=str(Path(where).expanduser().absolute()))
    try:
        return make_url(where)
    except (ArgumentError, ValueError):
        raise HanpanError("bad_database_url") from None


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        # An error's text would otherwise carry hidden cards into the log.
        hide_parameters=True,
        **options,
    )


def _sqlite_engine(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise HanpanError("bad_database_url")
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It will hold everyone's hands.
        path.touch(mode=0o600)
    engine = _engine(url, connect_args={"isolation_level": None})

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


def _migrate(connection: Connection, shown: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hanpan.store:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    names = set(inspect(connection).get_table_names())
    if names and (current is None or "entries" not in names):
        raise HanpanError("database_not_ours", path=shown)
    if current is not None and current not in known:
        raise HanpanError("database_too_new", path=shown)
    command.upgrade(config, "head")
