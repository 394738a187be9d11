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
from hanpan.server.hall import Hall
from hanpan.server.page_files import BUILT_PAGE, PageFiles
from hanpan.server.routes.calls import Parts
from hanpan.server.site import Site
from hanpan.server.workers import Thinker, Workers
from hanpan.store.database import Database

HEARTBEAT_SECONDS = 10


def create_app(
    database: Database,
    site: Site,
    *,
    rng: random.Random | None = None,
    clock: Callable[[], float] = time.time,
    thinker: Thinker | None = None,
    page_folder: Path = BUILT_PAGE,
    heartbeat_seconds: float = HEARTBEAT_SECONDS,
) -> FastAPI:
    """The keyword arguments are for tests. No flag or route reaches them: live chance is the operating system's."""
    page = PageFiles(page_folder)
    hall = Hall(database, thinker or Workers(), rng or random.SystemRandom(), clock, page.version)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await hall.open()
        try:
            yield
        finally:
            await hall.close()

    app = Api(lifespan=lifespan)
    app.state.parts = Parts(site, hall, Guests(database, hall.now), page, heartbeat_seconds)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=3)
    app.add_middleware(Guard, site=site)
    return app
