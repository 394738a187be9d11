"""The pool of processes in which bots think. A worker is handed the view and nothing more."""

import asyncio
import logging
import os
import pickle
import random
import sys
from asyncio.subprocess import PIPE, Process
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from hanpan.core.view import View

LANE_WIDTH = min(max(os.cpu_count() or 1, 2), 8)

_SECOND_CHOICE = "greedy"

log = logging.getLogger(__name__)


class Thinker(Protocol):
    async def choose(self, bot: str, seed: int, view: View) -> str:
        """A legal move, whatever goes wrong."""

    async def close(self) -> None: ...


class Workers:
    """Each bot has a lane of its own, so that a quick one never queues behind slow ones.

    Args:
        patience: After this many seconds a thought no longer holds up its lane.
        limit: After this many, its worker is killed and a simpler bot moves.
        idle_seconds: A worker with nothing to do for this long gives its memory back.
    """

    def __init__(self, patience: float = 2, limit: float = 30, idle_seconds: float = 600) -> None:
        self._patience, self._limit, self._idle_seconds = patience, limit, idle_seconds
        self._lanes: defaultdict[str, _Lane] = defaultdict(_Lane)
        self._idle: dict[Process, asyncio.TimerHandle] = {}
        self._all: set[Process] = set()

    @property
    def pids(self) -> list[int]:
        return [worker.pid for worker in self._all if worker.returncode is None]

    async def choose(self, bot: str, seed: int, view: View) -> str:
        too_slow = set()
        for name in (bot, bot, _SECOND_CHOICE):
            if name in too_slow:
                continue
            try:
                async with self._lanes[name].place(self._patience):
                    move = await self._think(pickle.dumps((name, seed, view)))
            except TimeoutError:
                log.warning("The bot %s took more than %g s.", name, self._limit)
                too_slow.add(name)
            except (OSError, EOFError) as error:
                log.warning("The worker for %s failed: %s", name, type(error).__name__)
            else:
                if move in map(str, view.legal_moves()):
                    return move
                log.warning("The bot %s chose a move that isn't legal.", name)
        return str(random.Random(seed).choice(view.legal_moves()))

    async def close(self) -> None:
        workers = list(self._all)
        for worker in workers:
            self._kill(worker)
        for worker in workers:
            await worker.communicate()

    async def _think(self, question: bytes) -> str:
        worker = self._take_idle() or await self._spawn()
        assert worker.stdin
        assert worker.stdout
        try:
            async with asyncio.timeout(self._limit):
                worker.stdin.write(question)
                answer = await worker.stdout.readuntil(b"\n")
        except BaseException:
            self._kill(worker)
            raise
        self._idle[worker] = asyncio.get_running_loop().call_later(self._idle_seconds, self._kill, worker)
        return answer.decode().strip()

    def _take_idle(self) -> Process | None:
        # The one used last, which has its tables loaded; the others may then retire.
        while self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
            if worker.returncode is None:
                return worker
        return None

    async def _spawn(self) -> Process:
        command = (sys.executable, "-P", "-m", "hanpan.server.worker", str(2 * self._limit))
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "HANPAN_QUIET": "1"}
        # In a session of its own, so that Ctrl-C reaches only the server.
        worker = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=True
        )
        self._all = {other for other in self._all if other.returncode is None} | {worker}
        return worker

    def _kill(self, worker: Process) -> None:
        if retirement := self._idle.pop(worker, None):
            retirement.cancel()
        with suppress(ProcessLookupError):
            worker.kill()


class _Lane:
    def __init__(self) -> None:
        self._prompt = asyncio.Semaphore(LANE_WIDTH)
        # On a machine that is merely overloaded every thought is late, and more workers would make it worse.
        self._late_or_prompt = asyncio.Semaphore(3 * LANE_WIDTH)

    @asynccontextmanager
    async def place(self, patience: float) -> AsyncIterator[None]:
        async with self._late_or_prompt:
            await self._prompt.acquire()
            given_up = asyncio.ensure_future(asyncio.sleep(patience))
            given_up.add_done_callback(lambda _: self._prompt.release())
            try:
                yield
            finally:
                given_up.cancel()
