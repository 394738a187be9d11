"""A real server on a loopback port, in a thread of the test's own process, with seeded chance."""

import asyncio
import pickle
import random
import threading
import time
from collections import Counter
from contextlib import contextmanager

import httpx

import hanpan
from hanpan.server.app import create_app
from hanpan.server.http.site import Site
from hanpan.server.listening import Server, listen
from hanpan.server.workers.runner import BotMove
from hanpan.store.database import Database
from hanpan.table.commands import Opening

PATIENCE = 60


class InlineBots:
    """Bots that think in the server's own thread. Unless `real`, every level plays as `greedy`, which is quick."""

    def __init__(self, real=False):
        self.load = Counter()
        self._real = real

    def note_address(self, caller, address):
        pass

    async def choose(self, caller, bot, seed, view, is_awaited):
        playing = bot if self._real or bot == "random" else "greedy"
        return BotMove(str(hanpan.bot(playing, seed).choose(view)), bot)

    async def work(self, caller, lane, function, *args):
        """In a thread, and through pickle both ways, as a real worker needs."""
        function, args = pickle.loads(pickle.dumps((function, args)))
        return pickle.loads(pickle.dumps(await asyncio.to_thread(function, *args)))

    async def close(self):
        pass


class ServerFixture:
    """A running server, under the sub-path `path`. Other keywords go to `create_app`: `bot_runner=None` is real.

    With `stopped_at`, its clock stands at that time, and moves only by what the test skips.
    """

    def __init__(self, folder, seed=1, path="", site=None, database=None, port=0, stopped_at=None, **options):
        self.database_path = database or folder / "hanpan.sqlite3"
        self.port = port
        self.skipped_seconds, self._stopped_at = 0, stopped_at
        self._path, self.site = path, site
        self._options = {"rng": random.Random(seed), "bot_runner": InlineBots(), "clock": self._clock, **options}
        # No test may reach a real push service.
        self._options.setdefault("push_transport", httpx.MockTransport(lambda _: httpx.Response(201)))
        self._thread = None
        self._openings = []

    @property
    def url(self):
        """Without a slash at the end."""
        return f"http://127.0.0.1:{self.port}{self._path}"

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.database = Database(self.database_path)
        site = self.site or Site("127.0.0.1", self.port, f"{self.url}/" if self._path else None)
        app = create_app(self.database, site, next_opening=self._next_opening, **self._options)
        self.manager, self.eraser = app.state.services.rooms, app.state.services.eraser
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(app, on_ready)
        self.connections = self._server.connections
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE), "The server didn't start."

    def stop(self):
        if self._thread:
            self._server.should_exit = True
            self._thread.join(PATIENCE)
            assert not self._thread.is_alive(), "The server didn't stop."
            self._thread = None
            self.database.close()

    def restart(self):
        """On the same port and database."""
        self.stop()
        self.start()

    def begin_from(self, setup=None, moves=()):
        """The next table to be started begins from this set-up, after these moves (chance included)."""
        self._openings.append(Opening(setup, moves))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def pass_time(self, seconds):
        """As if the server had been up for this much longer."""

        async def tick():
            whole, rest = divmod(seconds, 2)
            for step in [0, *[2] * int(whole), rest]:
                self.skipped_seconds += step
                await self.manager.sweep()

        self.run(tick())

    def position(self, table_id):
        """The true position, hidden cards included."""

        async def look():
            async with self.manager.room(table_id).locked() as table:
                return table.history.position.copy()

        return self.run(look())

    def _clock(self):
        return (self._stopped_at or time.time()) + self.skipped_seconds

    def _next_opening(self):
        return self._openings.pop(0) if self._openings else Opening()


@contextmanager
def serving(folder, **options):
    server = ServerFixture(folder, **options)
    server.start()
    try:
        yield server
    finally:
        server.stop()
