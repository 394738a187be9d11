"""`hanpan backup` and `hanpan restore`."""

from pathlib import Path

from hanpan.cli.settings import DatabaseOption
from hanpan.locales import say
from hanpan.store import copying
from hanpan.store.opening import default_path


def backup(file: Path, /, *, db: DatabaseOption = None) -> None:
    """Copy the database to a new file. The server may go on running.

    Args:
        file: The backup, which is a SQLite database whichever kind it was made from.
    """
    copying.back_up(db or default_path(), file)
    print(say("backup.done", {"path": str(file)}))


def restore(file: Path, /, *, db: DatabaseOption = None) -> None:
    """Fill a new or empty database from a backup. This also moves games between SQLite and PostgreSQL.

    Args:
        file: The backup.
    """
    copying.restore(file, db or default_path())
    print(say("restore.done", {"path": str(file)}))
