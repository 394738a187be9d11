"""A request about one table: its room, who sends it, and from which seat they look."""

from contextlib import suppress
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from hanpan.server.http.guests import UnknownCallerError
from hanpan.server.http.middleware import bearer_token
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import identify, services_of
from hanpan.server.http.routes.quotas import charge_result
from hanpan.server.realtime.history import Shown, paced
from hanpan.server.realtime.room import Room
from hanpan.table.commands import Command
from hanpan.table.context import CommandContext
from hanpan.table.errors import NotFoundError
from hanpan.table.render import SPECTATOR, Viewer, check_seat
from hanpan.table.seats import Person
from hanpan.table.service import Result, TableService

SeatQuery = Annotated[int | None, Query(description="One of the caller's seats, or -1 for a spectator's view.")]
SinceQuery = Annotated[int | None, Query(description="Only the events after this `rev`.")]


class TableRequest(NamedTuple):
    request: Request
    room: Room
    person: Person | None
    seat: int | None = None
    since: int | None = None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.person.id if self.person else None, self.seat)

    @property
    def guest(self) -> Person:
        if self.person is None:
            raise UnknownCallerError("no_guest")
        return self.person

    @property
    def named_seat(self) -> int | None:
        return None if self.seat == SPECTATOR else self.seat

    async def show(self) -> Response:
        return _response(await self.room.show(self.viewer, self.since or 0))

    async def run(self, command: Command) -> Shown:
        """Carry out the caller's command within their quotas, and give the table as they then see it."""
        result: Result | None = None

        def handle(service: TableService, context: CommandContext) -> Result:
            nonlocal result
            check_seat(service.table, self.viewer)
            result = service.handle(command, context)
            charge_result(self.request, context.caller, result)
            return result

        shown = await self.room.handle_and_show(handle, self.guest, self.viewer, self.since)
        if result and result.for_rematch and result.table.rematch:
            following = services_of(self.request).rooms.room(result.table.rematch)
            # It may have been pruned.
            with suppress(NotFoundError):
                await TableRequest(self.request, following, self.person).run(result.for_rematch)
        return shown

    async def answer(self, command: Command) -> Response:
        return _response(await self.run(command))


def _response(shown: Shown) -> Response:
    if shown.batches is None:
        return json_response(shown.table)
    return StreamingResponse(paced(shown.pieces()), media_type="application/json")


async def _at_table(request: Request, table_id: str, seat: SeatQuery = None, since: SinceQuery = None) -> TableRequest:
    device, room = await identify(request), services_of(request).rooms.room(table_id)
    if device and bearer_token(request.headers):
        room.note_call(device.person.id)
    return TableRequest(request, room, device and device.person, seat, since)


AtTable = Annotated[TableRequest, Depends(_at_table)]
