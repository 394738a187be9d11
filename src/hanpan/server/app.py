"""The server as an ASGI application."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
from fastapi import FastAPI
from starlette.middleware.errors import ServerErrorMiddleware
from starlette.middleware.gzip import GZipMiddleware

from hanpan.server.eraser import Eraser
from hanpan.server.http.api import Api
from hanpan.server.http.guests import Guests
from hanpan.server.http.middleware import RequestMiddleware
from hanpan.server.http.page_files import BUILT_PAGE, PageFiles
from hanpan.server.http.password import Password
from hanpan.server.http.refusals import server_fault
from hanpan.server.http.routes.dependencies import Services
from hanpan.server.http.routes.live import live
from hanpan.server.http.site import Site
from hanpan.server.http.throttle import Throttle
from hanpan.server.metrics import StatusCollector
from hanpan.server.realtime.manager import HEARTBEAT_SECONDS, RoomManager
from hanpan.server.workers.runner import BotRunner, ProcessBotRunner
from hanpan.store import subscriptions
from hanpan.store.database import Database
from hanpan.table.commands import Opening

# A quick tunnel's address never comes back, so a notification from its page would lead nowhere.
_QUICK_TUNNELS = ".trycloudflare.com"


def create_app(
    database: Database,
    site: Site,
    *,
    password: Password | None = None,
    limited: bool = True,
    runs_jobs: bool = True,
    rng: random.Random | None = None,
    clock: Callable[[], float] | None = None,
    bot_runner: BotRunner | None = None,
    next_opening: Callable[[], Opening] = Opening,
    page_folder: Path = BUILT_PAGE,
    heartbeat_seconds: float = HEARTBEAT_SECONDS,
    push_transport: httpx.AsyncBaseTransport | None = None,
) -> FastAPI:
    """The application. The arguments from `rng` on are for tests, and no flag or route reaches them."""
    page = PageFiles(page_folder)
    bot_runner, rng, clock = bot_runner or ProcessBotRunner(), rng or random.SystemRandom(), clock or database.now
    rooms = RoomManager(database, bot_runner, rng, clock, page.version, runs_jobs, heartbeat_seconds, push_transport)
    eraser = Eraser(database, rooms.context.clock.now)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if site.public_url:
            await database.run(subscriptions.remove_at_other_sites, _QUICK_TUNNELS, httpx.URL(site.public_url).host)
        await rooms.open()
        erasing = asyncio.create_task(eraser.run())
        try:
            yield
        finally:
            erasing.cancel()
            await rooms.close()

    app = Api(lifespan=lifespan)
    throttle = Throttle(time.monotonic, limited)
    guests, metrics = Guests(database, rooms.context.clock.now), rooms.context.metrics
    rooms.on_deletion = guests.clear_cache
    services = Services(
        site, rooms, guests, page, throttle, password, database, metrics, bot_runner, next_opening, eraser
    )
    app.state.services = services
    metrics.registry.register(StatusCollector(database, rooms.rooms, lambda: throttle.open_sockets, bot_runner.load))
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=3)
    # Inside RequestMiddleware, so that a bug's answer is counted and gets the security headers.
    app.add_middleware(ServerErrorMiddleware, handler=server_fault)
    app.add_middleware(RequestMiddleware, sockets=live, site=site, throttle=throttle, metrics=metrics)
    return app
