"""Our page's routes about the caller themselves: their name, their devices, their download and their deletion."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from typing_extensions import TypedDict

from hanpan.server.http import cookies, download, requests, responses
from hanpan.server.http.guests import Device
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import (
    AsDevice,
    guests_in_browser,
    identify,
    services_of,
    set_cookie,
    with_tokens,
)
from hanpan.server.http.throttle import address_of
from hanpan.server.http.user_agents import Description, describe
from hanpan.store import devices, people, personal_data, personal_links, progress, summaries
from hanpan.store.database import DamagedError
from hanpan.table import limits
from hanpan.table.commands import SignOutFormerDevice
from hanpan.table.errors import NotAllowedError, NotFoundError, NotNowError

router = APIRouter(prefix="/api/ui/me", tags=["page"])


class ListedDevice(Description):
    id: str
    created_at: float
    seen_at: float


class OtherGuest(personal_links.Belongings):
    """Someone else who is signed in in the calling browser, as the device `id`."""

    id: str


class LinkState(TypedDict):
    created_at: float
    is_known_here: bool


class MyDetails(TypedDict):
    """The calling device is the first of the `devices`."""

    devices: list[ListedDevice]
    link: LinkState | None
    other_guests: list[OtherGuest]


class Switch(requests.Body):
    """`to` is the id of one of the `other_guests`."""

    to: str


@router.get("", response_model=responses.Me)
async def me(request: Request) -> Response:
    """Each visit asks this, and so has its cookies renewed."""
    device = await identify(request)
    answer = json_response(await who_is(request, device))
    for name in cookies.NAMES if device else ():
        if value := cookies.cleaned(request, name):
            set_cookie(answer, request, name, value)
    return answer


async def who_is(request: Request, device: Device | None) -> responses.Me:
    read = services_of(request).database.read
    who: responses.Me = {"name": None, "device": None, "progress_version": 0}
    if device:
        version = await read(progress.version, device.person.id)
        who = {"name": device.person.name, "device": device.id, "progress_version": version}
    others = [people.digest(token) for token in cookies.tokens(request) if not device or token != device.token]
    if others and (signed_out := await read(devices.signed_out_among, others)):
        who["signed_out"] = signed_out
    return who


@router.post("")
async def rename(request: Request, device: AsDevice, body: requests.Named) -> responses.Me:
    """Seats that the caller already has keep their names."""
    renamed = await services_of(request).guests.rename(device.person, body.name)
    return await who_is(request, device._replace(person=renamed))


@router.get("/details")
async def my_details(request: Request, device: AsDevice) -> MyDetails:
    read = services_of(request).database.read
    stored, link = await read(devices.of_person, device.person.id), await read(personal_links.of_device, device.token)
    stored.sort(key=lambda each: each.credential != device.credential)
    others = [each for each in await guests_in_browser(request) if each.person.id != device.person.id]
    owned = {each.id: await read(personal_links.belongings, each.person) for each in others}
    return {
        "devices": await asyncio.to_thread(lambda: [_listed(each) for each in stored]),
        "link": {"created_at": link.created_at, "is_known_here": link.key is not None} if link else None,
        "other_guests": [{"id": other, **theirs} for other, theirs in owned.items()],
    }


def _listed(device: devices.StoredDevice) -> ListedDevice:
    credential, created_at, seen_at, user_agent = device
    return {"id": devices.id_of(credential), "created_at": created_at, "seen_at": seen_at, **describe(user_agent)}


@router.post("/switch", status_code=204)
async def switch_guest(request: Request, _: AsDevice, body: Switch) -> Response:
    """This browser goes on as another of the guests that are signed in in it."""
    known = await guests_in_browser(request)
    if all(each.id != body.to for each in known):
        raise NotNowError("signed_out")
    tokens = [each.token for each in sorted(known, key=lambda each: each.id != body.to)]
    return with_tokens(Response(status_code=204), request, tokens, known)


@router.post("/sign-out", status_code=204)
async def sign_out(request: Request, device: AsDevice, body: requests.SignOut) -> Response:
    services, leaving = services_of(request), None if body.others else body.device or device.id
    was_other = await services.database.run(devices.sign_out, device.credential, leaving)
    await services.rooms.forget_deleted()
    if was_other:
        # Those devices have shown the seats' codes, with which whoever has them could come back.
        for seated in await services.database.read(summaries.unfinished_seats, device.person.id):
            with suppress(DamagedError, NotAllowedError, NotFoundError, NotNowError):
                await services.rooms.room(seated.table_id).handle(SignOutFormerDevice(renews_code=True), device.person)
    answer = Response(status_code=204)
    return _without_token(answer, request, device) if leaving == device.id else answer


@router.get("/download", response_class=StreamingResponse)
async def download_my_data(
    request: Request,
    device: AsDevice,
    language: Annotated[Literal["en", "ko"], Query(description="The language of the bots' names.")] = "en",
) -> Response:
    """It holds no secret: no token, link or seat code, and no record of a game that still hides cards."""
    services, person_id = services_of(request), device.person.id
    services.throttle.spend_all({limits.OWN_DOWNLOADS: person_id, limits.DOWNLOADS: address_of(request.scope)})
    own = await services.database.read(personal_data.download, person_id)
    headers = {"Content-Disposition": 'attachment; filename="hanpan-my-data.json"'}
    return StreamingResponse(
        download.pieces(services.database, person_id, own, language), headers=headers, media_type="application/json"
    )


@router.post("/delete", status_code=204)
async def delete_me(request: Request, device: AsDevice, body: requests.FromDevice) -> Response:
    """Signs the caller out everywhere. They are erased a few seconds later, as by `hanpan delete person`."""
    services = services_of(request)
    device.require_id(body.device)
    await services.eraser.ask(device.credential)
    await services.rooms.forget_deleted()
    return _without_token(Response(status_code=204), request, device)


def _without_token(answer: Response, request: Request, device: Device) -> Response:
    return with_tokens(answer, request, [], [device]) if device.token in cookies.tokens(request) else answer
