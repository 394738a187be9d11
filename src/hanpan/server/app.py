"""The server as an ASGI application."""

import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from hanpan.server.api import Api
from hanpan.server.guard import Guard
from hanpan.server.guests import Guests
from hanpan.server.hall import HEARTBEAT_SECONDS, Hall
from hanpan.server.metrics import Readings
from hanpan.server.page_files import BUILT_PAGE, PageFiles
from hanpan.server.password import Password
from hanpan.server.routes.calls import Parts
from hanpan.server.routes.live import live
from hanpan.server.site import Site
from hanpan.server.throttle import Throttle
from hanpan.server.workers import Thinker, Workers
from hanpan.store.database import Database


def create_app(
    database: Database,
    site: Site,
    *,
    password: Password | None = None,
    limited: bool = True,
    does_duties: bool = True,
    rng: random.Random | None = None,
    clock: Callable[[], float] = time.time,
    thinker: Thinker | None = None,
    page_folder: Path = BUILT_PAGE,
    heartbeat_seconds: float = HEARTBEAT_SECONDS,
) -> FastAPI:
    """Those from `rng` on are for tests. No flag or route reaches them: live chance is the operating system's."""
    page = PageFiles(page_folder)
    thinker, rng = thinker or Workers(), rng or random.SystemRandom()
    hall = Hall(database, thinker, rng, clock, page.version, does_duties, heartbeat_seconds)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await hall.open()
        try:
            yield
        finally:
            await hall.close()

    app = Api(lifespan=lifespan)
    throttle = Throttle(clock, lifted=not limited)
    app.state.parts = Parts(site, hall, Guests(database, hall.now), page, throttle, password)
    meters = hall.world.meters
    meters.registry.register(Readings(database, lambda: len(hall.rooms), lambda: throttle.open_sockets, thinker.load))
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=3)
    app.add_middleware(Guard, sockets=live, site=site, throttle=throttle, meters=meters)
    return app
