"""A throwaway PostgreSQL on a loopback port, for tests and benchmarks.

`python scripts/postgresql.py` prints the URL of an empty database, and keeps it until Ctrl-C or SIGTERM.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg

_PATIENCE = 120


class PostgreSQL:
    """Without `synced` it is quicker, and survives its own crash but not the machine's."""

    def __init__(self, initdb: str, synced: bool = True) -> None:
        self._programs = Path(initdb).resolve().parent
        self._synced = synced
        self._password = secrets.token_hex(8)
        self._databases = 0
        # PostgreSQL refuses to run as root.
        self._user: dict[str, Any] = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="hanpan-postgresql-"))
        (self._folder / "password").write_text(self._password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user["user"])
        options = ("--no-sync", "--encoding=UTF8", "--locale=C", "--username=hanpan", "--auth=password")
        command = (self._programs / "initdb", *options, "--pwfile=password", "data")
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._user)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        settings = ("--listen_addresses=127.0.0.1", f"--port={self.port}", "--unix_socket_directories=")
        command = (self._programs / "postgres", "-D", "data", *settings, f"--fsync={self._synced}")
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log, **self._user)
        deadline = time.monotonic() + _PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                return psycopg.connect(self._url("postgres")).close()
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL didn't start:\n{(self._folder / 'log').read_text()}")

    def stop(self) -> None:
        """As in a crash: connections break, and the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(_PATIENCE)

    def new_database(self, options: str = "") -> str:
        """Its URL."""
        self._databases += 1
        name = f"games{self._databases}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, database: str) -> str:
        return f"postgresql://hanpan:{self._password}@127.0.0.1:{self.port}/{database}"


if __name__ == "__main__":
    from find_tool import find

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    program = find("initdb") or sys.exit("PostgreSQL is missing. ./test installs it.")
    with PostgreSQL(program) as running, suppress(KeyboardInterrupt):
        print(running.new_database(), flush=True)
        running.process.wait()
