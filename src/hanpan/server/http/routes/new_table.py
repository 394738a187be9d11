"""A new table, from the request that asks for it."""

from fastapi import Request

from hanpan.server.http import requests
from hanpan.server.http.routes.dependencies import services_of
from hanpan.server.http.routes.quotas import charge_table
from hanpan.server.realtime.forfeits import forfeit_abandoned
from hanpan.table import commands
from hanpan.table.context import CommandContext
from hanpan.table.entries import Settings
from hanpan.table.ids import new_table_id
from hanpan.table.seats import Person
from hanpan.table.service import Result, TableService


async def set_up_table(request: Request, guest: Person, body: requests.NewTable) -> Result:
    """The table's creation, counted against the guest's quotas. The caller checks the password, and stores it."""
    services = services_of(request)
    settings = Settings(body.shuffle, body.auto_forced, body.turn_seconds, rated=body.rated, by_days=body.by_days)
    context = services.rooms.context
    command = commands.CreateTable(
        new_table_id(), body.game, body.seats, body.options, settings, body.names, setup=body.setup, redeal=body.redeal
    )
    created = TableService.create(command, CommandContext(guest, context.clock.now(), context.rng))
    charge_table(request, guest)
    if body.rated:
        await forfeit_abandoned(context, services.rooms.room, guest.id)
    return created
