"""Our page's routes for the personal link: showing it, and opening it on another device.

Its key travels in a fragment and in bodies, which no log, referrer or chat app's preview has.
"""

from contextlib import suppress

import segno
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from hanpan.server.http import cookies, requests
from hanpan.server.http.guests import Device, user_agent_of
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import (
    AsDevice,
    base_url,
    charge,
    guests_in_browser,
    identify,
    services_of,
    with_tokens,
)
from hanpan.store import personal_links, summaries
from hanpan.store.database import DamagedError
from hanpan.table import commands, limits
from hanpan.table.errors import NotAllowedError, NotFoundError, NotNowError
from hanpan.table.seats import Person

router = APIRouter(prefix="/api/ui/me/link", tags=["page"])


class LinkWanted(requests.FromDevice):
    renews: bool = False


class LinkOpened(requests.Key):
    """With `brings`, the id of the calling device, the guest that it has been is the same person."""

    brings: str | None = None


class PersonalLink(TypedDict):
    """`qr` is its QR code, as a data URL."""

    url: str
    key: str
    qr: str


class LinkOffer(TypedDict):
    """Whose a link is, and who the calling device is now, if it is any other guest."""

    owner: personal_links.Belongings
    here: personal_links.Belongings | None
    is_mine: bool


class SignedIn(TypedDict):
    """`left_behind` counts the unfinished tables whose seats could not be brought along."""

    left_behind: int


@router.post("")
async def show_personal_link(request: Request, device: AsDevice, body: LinkWanted) -> PersonalLink:
    """The caller's link, which is made if they have none. One that `renews` it ends the old one."""
    services = services_of(request)
    device.require_id(body.device)
    charge(request, limits.QR_CODES)
    key = await services.database.run(
        personal_links.key_for, device.token, body.renews, services.rooms.context.clock.now()
    )
    url = f"{base_url(request)}me#key={key}"
    return {"url": url, "key": key, "qr": segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)}


@router.post("/look")
async def look_at_personal_link(request: Request, body: requests.Key) -> LinkOffer:
    """What opening a link would mean. It changes nothing."""
    read, device = services_of(request).database.read, await identify(request)
    charge(request, limits.SIGN_INS)
    owner = await read(personal_links.owner, body.key)
    is_mine = device is not None and device.person.id == owner.id
    here = await read(personal_links.belongings, device.person) if device and not is_mine else None
    return {"owner": await read(personal_links.belongings, owner), "here": here, "is_mine": is_mine}


@router.post("/open", response_model=SignedIn)
async def open_personal_link(request: Request, body: LinkOpened) -> Response:
    """This browser becomes the link's person. The guest that it was stays in its cookie, unless they have nothing.

    It can be sent again, so a failure on the way loses nothing.
    """
    services = services_of(request)
    run, now = services.database.run, services.rooms.context.clock.now()
    charge(request, limits.SIGN_INS)
    owner, known = await services.database.read(personal_links.owner, body.key), await guests_in_browser(request)
    own = next((each.token for each in known if each.person.id == owner.id), None)
    others = [each for each in known if each.person.id != owner.id]
    if len(others) >= cookies.MAX_TOKENS:
        raise NotNowError("too_many_people_here", limit=cookies.MAX_TOKENS)
    former, left_behind = known[0] if others and known[0] == others[0] else None, 0
    if former and body.brings:
        former.require_id(body.brings)
    token = await run(personal_links.sign_in, body.key, own, now, user_agent_of(request.headers))
    if former and body.brings:
        await run(personal_links.bring_progress, former.person.id, owner.id)
        left_behind = await _bring_seats(request, former, owner)
    if former is not None and await run(personal_links.drop_if_empty, former.person.id, former.credential):
        others.remove(former)
    await services.rooms.forget_deleted()
    signed_in: SignedIn = {"left_behind": left_behind}
    return with_tokens(json_response(signed_in), request, [token, *(each.token for each in others)], known)


async def _bring_seats(request: Request, former: Device, owner: Person) -> int:
    """Returns at how many tables it could not: where the two play against each other, or the owner was removed."""
    services, command = services_of(request), commands.MoveSeats(former.person.id, is_recovery=True)
    for seated in await services.database.read(summaries.unfinished_seats, former.person.id):
        with suppress(DamagedError, NotAllowedError, NotFoundError, NotNowError):
            await services.rooms.room(seated.table_id).handle(command, owner)
    return len(await services.database.read(summaries.unfinished_seats, former.person.id))
