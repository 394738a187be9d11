"""The pool of worker processes behind the server's bots, the arena, training and puzzle mining.

It is our own because here a worker's death is routine, and must cost its own job and no other. Loky fails every
running job when one worker dies. Pebble's workers share one pipe and its lock, and killing an idle one broke the pool
for good; its time limits also go by the wall clock, and so count the time spent in Ctrl-Z.
"""

import asyncio
import math
import os
import pickle
import signal
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Ctrl-C reaches the whole process group, and is the parent's to handle, even while a worker is still importing.
_BOOTSTRAP = "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); import hanpan.study.worker as w; w.main()"
_TICK_SECONDS = 0.05
# A tick that took this long means that we were suspended, and the worker probably with us.
_SUSPENDED_SECONDS = 0.3
_SECONDS_FOR_STACK_DUMP = 1
_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def core_count() -> int:
    """How many cores this process may use. A container sees all of its machine's, whatever its quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # The file is Linux's alone, and says "max" if there is no quota.
    with suppress(OSError, ValueError):
        quota, period = map(int, _CPU_QUOTA.read_text(encoding="ascii").split())
        cores = min(cores, math.ceil(quota / period))
    return cores


class WorkerError(Exception):
    """A job crashed its worker, or raised. The message says where, and holds no values, which could name cards."""


class WorkerTimeoutError(WorkerError):
    """A job ran past its time limit."""


class Job(Generic[T]):
    """A call of a function, pickled at once, so that later changes to its arguments don't reach it."""

    def __init__(self, function: Callable[[*Args], T], /, *args: *Args) -> None:
        self.pickled = pickle.dumps((function, args))


class ProcessPool:
    """At most `size` workers, each started when it is needed. None outlives this process.

    Args:
        idle_seconds: A worker with nothing to do for this long ends, to give its memory back.
        environment: More environment variables for the workers.
    """

    def __init__(self, size: int, idle_seconds: float | None = None, environment: Mapping[str, str] = {}) -> None:
        self._idle_seconds, self._environment = idle_seconds, environment
        self._slots = asyncio.Semaphore(size)
        self._workers: set[Process] = set()
        self._idle: dict[Process, asyncio.TimerHandle | None] = {}
        self._busy = 0

    @property
    def worker_count(self) -> int:
        """Those that are busy, starting or idle."""
        return self._busy + len(self._idle)

    async def run(self, job: Job[T], seconds: float | None = None) -> T:
        """The job's result. Cancelling this kills the worker.

        Raises:
            HanpanError: The one that the job raised.
            WorkerTimeoutError: It ran for more than `seconds`, not counting any time that we were suspended.
            WorkerError: It raised anything else, its worker died, or none could be started.
        """
        async with self._slots:
            self._busy += 1
            try:
                worker = self._take_idle() or await self._start()
                try:
                    answer = await _exchange(worker, job.pickled, seconds)
                except BaseException:
                    self._kill(worker)
                    raise
            finally:
                self._busy -= 1
            later = asyncio.get_running_loop().call_later
            self._idle[worker] = later(self._idle_seconds, self._kill, worker) if self._idle_seconds else None
        result: T
        result, error = pickle.loads(answer)
        if error:
            raise WorkerError(error) if isinstance(error, str) else error
        return result

    async def close(self) -> None:
        workers = list(self._workers)
        for worker in workers:
            self._kill(worker)
        for worker in workers:
            await worker.wait()

    def _take_idle(self) -> Process | None:
        """The worker used last, whose caches are warm; the others may then reach their idle time."""
        for worker in reversed(self._idle):
            if worker.returncode is None:
                if timer := self._idle.pop(worker):
                    timer.cancel()
                return worker
        return None

    async def _start(self) -> Process:
        for worker in [worker for worker in self._workers if worker.returncode is not None]:
            self._kill(worker)
            self._workers.remove(worker)
        command = sys.executable, "-P", "-c", _BOOTSTRAP, str(os.getpid())
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "HANPAN_QUIET": "1", **self._environment}
        try:
            worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=environment)
        except OSError as error:
            raise WorkerError(f"No process could be started: {error.strerror}") from None
        self._workers.add(worker)
        return worker

    def _kill(self, worker: Process) -> None:
        if timer := self._idle.pop(worker, None):
            timer.cancel()
        _signal(worker, getattr(signal, "SIGKILL", signal.SIGTERM))
        assert worker.stdin
        worker.stdin.close()


def _signal(worker: Process, number: int) -> None:
    """Unlike `Process.kill`, this never reaps a worker that has just ended, at which asyncio would print a warning."""
    if worker.returncode is None:
        with suppress(OSError):
            os.kill(worker.pid, number)


async def _exchange(worker: Process, job: bytes, seconds: float | None) -> bytes:
    assert worker.stdin
    # uvloop raises this if the worker has just died, which reading finds out too.
    with suppress(RuntimeError):
        worker.stdin.write(b"%d\n%b" % (len(job), job))
    if seconds is None:
        return await _read_answer(worker)
    answer = asyncio.ensure_future(_read_answer(worker))
    try:
        while seconds > 0:
            began = time.monotonic()
            await asyncio.wait([answer], timeout=min(seconds, _TICK_SECONDS))
            if answer.done():
                return answer.result()
            elapsed = time.monotonic() - began
            seconds -= elapsed if elapsed < _SUSPENDED_SECONDS else 0
        stack = ""
        try:
            _signal(worker, getattr(signal, "SIGUSR1", signal.SIGTERM))
            async with asyncio.timeout(_SECONDS_FOR_STACK_DUMP):
                await answer
        except (WorkerError, TimeoutError) as error:
            stack = str(error)
        raise WorkerTimeoutError(f"Timeout!\n{stack}".strip())
    finally:
        answer.cancel()


async def _read_answer(worker: Process) -> bytes:
    """An answer follows a line with its length. Anything else is the stack dump of a dying worker."""
    assert worker.stdout
    line = await worker.stdout.readline()
    if line.strip().isdigit():
        with suppress(asyncio.IncompleteReadError):
            return await worker.stdout.readexactly(int(line))
    stack = (line + await worker.stdout.read()).decode(errors="replace").strip()
    exit_code = await worker.wait()
    raise WorkerError(stack or f"The process ended with exit code {exit_code}.")
