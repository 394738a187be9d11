"""Four players who play one game after another, whichever server it is on."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any

from .wire import HOST, LoadError, Socket

SEATS = range(4)


class Party(ABC):
    def __init__(self, port: int, game: str, rng: random.Random) -> None:
        self.port = port
        self.game = game
        self.rng = rng
        self.is_over = True
        self.bytes_heard = 0
        self.sockets: list[Socket] = []
        # The latest state that each seat was sent, and its number.
        self.states: list[Any] = [None for _ in SEATS]
        self._numbers = [-1 for _ in SEATS]
        self._awaited = 0
        self._all_saw: asyncio.Future[float] | None = None
        self._failure: str | None = None

    @abstractmethod
    async def begin_game(self) -> None:
        """Make a table, and `connect` each seat to it."""

    @abstractmethod
    def read(self, seat: int, message: bytes) -> None:
        """Parse a message, and pass any state in it to `saw`."""

    @abstractmethod
    def next_move(self) -> tuple[int, bytes]:
        """The seat to move, and its message."""

    async def sit_down(self) -> None:
        self.leave()
        self._numbers = [-1 for _ in SEATS]
        await self.begin_game()
        await self._everyone_sees(0)

    async def move(self) -> float:
        """The seconds from sending a move until the last of the four has read its result."""
        seat, message = self.next_move()
        sent_at = time.perf_counter()
        self.sockets[seat].send(message)
        return await self._everyone_sees(self._numbers[seat] + 1) - sent_at

    def leave(self) -> None:
        while self.sockets:
            self.sockets.pop().close()

    async def connect(self, path: str, headers: Mapping[str, str]) -> None:
        socket = Socket(f"ws://{HOST}:{self.port}{path}", headers, partial(self._hear, len(self.sockets)), self.fail)
        self.sockets.append(socket)
        await asyncio.get_running_loop().create_connection(lambda: socket, HOST, self.port)

    def saw(self, seat: int, number: int, state: Any, is_over: bool) -> None:
        self.states[seat], self._numbers[seat], self.is_over = state, number, is_over
        if self._all_saw and not self._all_saw.done() and min(self._numbers) >= self._awaited:
            self._all_saw.set_result(time.perf_counter())

    def fail(self, why: str) -> None:
        self._failure = why
        if self._all_saw and not self._all_saw.done():
            self._all_saw.set_exception(LoadError(why))

    def _hear(self, seat: int, message: bytes) -> None:
        self.bytes_heard += len(message)
        self.read(seat, message)

    async def _everyone_sees(self, number: int) -> float:
        if self._failure:
            raise LoadError(self._failure)
        if min(self._numbers) >= number:
            return time.perf_counter()
        self._awaited, self._all_saw = number, asyncio.get_running_loop().create_future()
        return await self._all_saw
