"""Many parties on one server, and what their play costs it."""

import asyncio
import random
import time
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any

from .choices import LENGTHS
from .party import Party
from .servers import Server
from .wire import LoadError

# Arrivals at once. More would only overflow the queue of connections.
_ARRIVING = 50
_PATIENCE_SECONDS = 120


@dataclass
class Stretch:
    """What was measured over some time. `waits` has one entry a move, in seconds."""

    waits: list[float] = field(default_factory=list)
    games: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    bytes_heard: int = 0

    @property
    def moves_per_cpu_second(self) -> float:
        return len(self.waits) / self.cpu_seconds

    def wait_ms(self, share: float) -> float:
        """The time within which this share of the moves was seen by everyone."""
        return 1000 * sorted(self.waits)[min(int(share * len(self.waits)), len(self.waits) - 1)]


class Crowd:
    """A party whose game ends leaves its table, and begins a new one on new sockets."""

    def __init__(self, server: Server, games: Sequence[str], tables: int) -> None:
        self.server = server
        self._rng = random.Random(0)
        self._parties = [server.party(server.port, game, self._rng) for game in islice(cycle(games), tables)]

    async def arrive(self) -> None:
        """Play each table up to a random point, so that all stages of a game are in the load from its start."""
        door = asyncio.Semaphore(_ARRIVING)

        async def arrive(party: Party, moves: int) -> None:
            async with door, asyncio.timeout(_PATIENCE_SECONDS):
                await party.sit_down()
                for _ in range(moves):
                    await self._step(party, Stretch())

        await _together(arrive(party, self._rng.randrange(LENGTHS[party.game])) for party in self._parties)

    async def play(self, seconds: float, pace: float) -> Stretch:
        """Each table moves every `pace` seconds, from a random moment on; with 0, as soon as it can."""
        stretch, began = Stretch(), time.monotonic()
        cpu_before, heard_before = self.server.cpu_seconds(), self._bytes_heard()

        async def play(party: Party, due: float) -> None:
            while max(due, now := time.monotonic()) < began + seconds:
                await asyncio.sleep(due - now)
                await self._step(party, stretch)
                due += pace

        async with asyncio.timeout(seconds + _PATIENCE_SECONDS):
            await _together(play(party, began + pace * self._rng.random()) for party in self._parties)
        stretch.seconds = time.monotonic() - began
        stretch.cpu_seconds = self.server.cpu_seconds() - cpu_before
        stretch.bytes_heard = self._bytes_heard() - heard_before
        return stretch

    def leave(self) -> None:
        for party in self._parties:
            party.leave()

    async def _step(self, party: Party, stretch: Stretch) -> None:
        stretch.waits.append(await party.move())
        if party.is_over:
            stretch.games += 1
            await party.sit_down()

    def _bytes_heard(self) -> int:
        return sum(party.bytes_heard for party in self._parties)


async def _together(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job)
    except* (LoadError, OSError, EOFError) as failures:
        raise LoadError(str(failures.exceptions[0]) or "The server stopped answering.") from None
