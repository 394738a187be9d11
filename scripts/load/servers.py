"""A server in a process of its own, and what it uses of the machine."""

import os
import random
import re
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from .party import Party
from .wire import HOST, LoadError

PartyMaker = Callable[[int, str, random.Random], Party]

_STOP_SECONDS = 30


class Server(NamedTuple):
    name: str
    port: int
    process: psutil.Process
    party: PartyMaker

    def cpu_seconds(self) -> float:
        """All of its threads, in the kernel too."""
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        """Its resident bytes."""
        return int(self.process.memory_info().rss)


def postgresql_cpu_seconds() -> float:
    """Of every PostgreSQL process on this machine."""
    found = (each.info for each in psutil.process_iter(["name", "cpu_times"]))
    return float(sum(sum(info["cpu_times"][:2]) for info in found if info["name"] == "postgres"))


@contextmanager
def started(name: str, command: Sequence[str], settings: Mapping[str, str], party: PartyMaker) -> Iterator[Server]:
    """The command must print its address once it serves."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, **settings}, encoding="utf-8") as process:
        try:
            addresses = (re.search(rf"http://{HOST}:(\d+)", line) for line in process.stdout or ())
            address = next(filter(None, addresses), None)
            if address is None:
                raise LoadError(f"{name} didn't start.")
            yield Server(name, int(address[1]), psutil.Process(process.pid), party)
        finally:
            process.terminate()
            try:
                process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
