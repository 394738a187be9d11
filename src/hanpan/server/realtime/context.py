"""What all of a process's rooms share."""

import random
from collections.abc import Callable, Container
from typing import NamedTuple

from hanpan.server.metrics import Metrics
from hanpan.server.realtime.clock import ServerClock
from hanpan.server.workers.runner import BotRunner
from hanpan.store.database import Database


class RoomContext(NamedTuple):
    """The services that a room uses. Without `runs_jobs`, pending moves and reviews are left to other processes."""

    server_id: str
    database: Database
    bot_runner: BotRunner
    rng: random.Random
    clock: ServerClock
    page_version: Callable[[], str]
    runs_jobs: bool
    metrics: Metrics
    subscribers: Container[str] | None
