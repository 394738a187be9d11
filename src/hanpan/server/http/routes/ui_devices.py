"""Our page's routes that move seats between devices: private links, seat codes, and signing a device out."""

from contextlib import suppress

import segno
from fastapi import APIRouter, Response

from hanpan.server.http import requests, responses
from hanpan.server.http.guests import user_agent_of
from hanpan.server.http.routes.dependencies import base_url, charge, services_of, with_cookie
from hanpan.server.http.routes.table_request import AtTable, TableRequest
from hanpan.store import people, personal_links, summaries
from hanpan.table import commands, limits, updates
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.seats import Person

router = APIRouter(prefix="/api/ui/tables/{table_id}", tags=["page"])


@router.post("/handover")
async def offer_handover(at: AtTable) -> responses.Handover:
    """A private link that moves the caller's seats to another browser. No log sees the key in its fragment."""
    services, seconds = services_of(at.request), limits.HANDOVER_SECONDS
    async with at.room.locked() as table:
        table.require_seats(at.guest)
    charge(at.request, limits.QR_CODES)
    now = services.rooms.context.clock.now()
    key = await services.database.run(people.add_handover, at.guest.id, table.id, now, seconds)
    url = f"{base_url(at.request)}t/{table.id}#key={key}"
    drawing = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
    return {"url": url, "key": key, "qr": drawing, "seconds_left": seconds}


@router.post("/handover/accept", response_model=updates.Table)
async def accept_handover(at: AtTable, body: requests.Key) -> Response:
    """This browser gets the seats that a private link is for, and becomes a guest if it is none yet."""
    services, at = services_of(at.request), at._replace(seat=None, since=0)
    run, now = services.database.run, services.rooms.context.clock.now()
    link = await run(people.find_handover, body.key, at.room.id, now)
    async with at.room.locked() as table:
        is_seated = bool(table.seats_of(at.viewer.person))
    if link is None or link.person.id == at.viewer.person:
        if is_seated:
            return await at.show()
        raise NotAllowedError("link_used")
    if link.all_tables:
        return await _recover_all(at, link.person, body.key)
    token = None
    if at.person is None:
        guest, token = await services.guests.admit(link.person.name, user_agent_of(at.request.headers))
        at = at._replace(person=guest)
    # The link is used up last, so that a failure on the way doesn't spend it. The seats can move only once.
    answer = await at.answer(commands.MoveSeats(link.person.id))
    await run(people.use_up_handover, body.key, link.person.id, at.room.id)
    return with_cookie(answer, at.request, token) if token else answer


async def _recover_all(at: TableRequest, owner: Person, key: str) -> Response:
    """A browser with no seats becomes the owner, with its progress. Any other gets their unfinished seats."""
    services = services_of(at.request)
    run = services.database.run
    if at.person is None or not await run(summaries.has_seat, at.person.id):
        # The link is used up last, so that a failure on the way doesn't spend it.
        answer = await at._replace(person=owner).show()
        token = await run(people.sign_in_by_handover, key, owner.id, at.room.id, services.rooms.context.clock.now())
        if token is None:
            raise NotAllowedError("link_used")
        if at.person:
            await run(personal_links.bring_progress, at.person.id, owner.id)
        return with_cookie(answer, at.request, token)
    command = commands.MoveSeats(owner.id, is_recovery=True)
    answer = await at.answer(command)
    for seated in await run(summaries.unfinished_seats, owner.id):
        # Where this browser plays against the owner, or was removed, it can't have their seat.
        with suppress(NotNowError, NotAllowedError):
            await services.rooms.room(seated.table_id).handle(command, at.person)
    await run(people.use_up_handover, key, owner.id, at.room.id)
    return answer


@router.post("/code", response_model=updates.Table)
async def enter_seat_code(at: AtTable, body: requests.SeatCode) -> Response:
    """Get back the seats that have this code."""
    return await at.answer(commands.EnterSeatCode(body.code))


@router.post("/take-back", response_model=updates.Table)
async def take_seats_back(at: AtTable) -> Response:
    """Bring the seats back from the device that they went to, which is thereby signed out of this table."""
    return await at.answer(commands.TakeSeatsBack())


@router.post("/sign-out", response_model=updates.Table)
async def sign_out_former_device(at: AtTable) -> Response:
    """The device from which the caller's seats came can no longer take them back."""
    return await at.answer(commands.SignOutFormerDevice())
