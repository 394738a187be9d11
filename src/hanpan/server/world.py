"""What all of a process's rooms share."""

import random
from collections.abc import Callable
from typing import NamedTuple

from hanpan.server.metrics import Meters
from hanpan.server.workers import Thinker
from hanpan.store.database import Database


class World(NamedTuple):
    """Without `does_duties`, bots' turns, orders and clocks are left to other processes."""

    server_id: str
    database: Database
    thinker: Thinker
    rng: random.Random
    now: Callable[[], float]
    version: Callable[[], str]
    does_duties: bool
    meters: Meters
