"""Queries by which the servers that share a PostgreSQL tell each other that they are up, without writing.

A check-in is its connection's `application_name`. PostgreSQL keeps that in memory, shows it to every other connection,
and takes it back if the transaction fails.
"""

import re
from typing import NamedTuple

from sqlalchemy import Connection, text

from hanpan.store.dialects import is_postgresql

_NAME = re.compile(r"hanpan (\w+) ([\d.]+) (-?[\d.]+)")
_SET = text("SELECT set_config('application_name', :name, false)")
_ALL = text("SELECT application_name FROM pg_stat_activity WHERE datname = current_database()")


class CheckIn(NamedTuple):
    """A server was up `at` this time. `noted` is the stored time that it then found fair, or -1 if it couldn't tell."""

    server_id: str
    at: float
    noted: float

    def follows(self, noted: float) -> bool:
        return abs(self.noted - noted) < 0.001


def publish(connection: Connection, check_in: CheckIn) -> None:
    connection.execute(_SET, {"name": f"hanpan {check_in.server_id} {check_in.at:.3f} {check_in.noted:.3f}"})


def latest(connection: Connection) -> list[CheckIn]:
    """That of each server which is still connected, whether or not it is frozen. SQLite has none."""
    names = connection.scalars(_ALL) if is_postgresql(connection) else ()
    found = filter(None, (_NAME.fullmatch(name or "") for name in names))
    return [CheckIn(each[1], float(each[2]), float(each[3])) for each in found]
