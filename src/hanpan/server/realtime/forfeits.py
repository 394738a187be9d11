"""Has the players forfeit who have abandoned a rated game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from hanpan.server.realtime.context import RoomContext
from hanpan.server.realtime.room import Room
from hanpan.store import results
from hanpan.store.database import DamagedError
from hanpan.table.commands import ForfeitAbandoned
from hanpan.table.errors import NotFoundError
from hanpan.table.time_control import DAY


async def forfeit_abandoned(context: RoomContext, room: Callable[[str], Room], person_id: str | None = None) -> None:
    """At everyone's tables, or at one person's."""
    for table_id in await context.database.read(results.abandoned, context.clock.now(), person_id):
        with suppress(DamagedError, NotFoundError):
            await room(table_id).handle(ForfeitAbandoned())


async def forfeit_after_a_day(context: RoomContext, room: Callable[[str], Room]) -> None:
    """The wait comes first, so that after a server has been off for weeks its players have a day in which to move."""
    await asyncio.sleep(DAY)
    await forfeit_abandoned(context, room)
