"""Our page's routes for Web Push: this device's subscription, whom it reaches at a table, and what has been seen."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import Field
from typing_extensions import TypedDict

from hanpan.server.http import requests
from hanpan.server.http.guests import UnknownCallerError
from hanpan.server.http.routes.dependencies import AsDevice, base_url, charge, services_of
from hanpan.server.http.routes.table_request import AtTable
from hanpan.server.http.site import without_port
from hanpan.store import outbox, subscriptions
from hanpan.table import limits

_MAX_KEY_LENGTH = 100
_MAX_HOST_LENGTH = 253

router = APIRouter(prefix="/api/ui", tags=["page"])


class NewSubscription(requests.Body):
    """What the browser's `PushSubscription` has, and the language that its notifications are to be in."""

    endpoint: Annotated[str, Field(max_length=limits.MAX_ENDPOINT_LENGTH)]
    p256dh: Annotated[str, Field(max_length=_MAX_KEY_LENGTH)]
    auth: Annotated[str, Field(max_length=_MAX_KEY_LENGTH)]
    language: Literal["en", "ko"]


class Seen(requests.Body):
    rev: Annotated[int, Field(ge=0, lt=2**31)]


class PushState(TypedDict):
    """The `key` to subscribe with, and what is stored for this device. It `is_failing` if its last message was."""

    key: str
    endpoint: str | None
    language: str | None
    is_failing: bool


class PushReach(TypedDict):
    """Whether the caller has a subscription on any device, and the seats whose people notifications don't reach.

    Only a player is told of those. `url` is the table's link, for a message to them.
    """

    is_subscribed: bool
    unreached: list[int]
    url: str


@router.get("/push")
async def push_state(request: Request, device: AsDevice) -> PushState:
    services = services_of(request)
    key, known = await services.rooms.push.public_key(), services.database.read
    for own in await known(subscriptions.devices, [device.person.id]):
        if own.credential == device.credential:
            endpoint, language = own.subscription.endpoint, own.subscription.language
            return {"key": key, "endpoint": endpoint, "language": language, "is_failing": own.is_failing}
    return {"key": key, "endpoint": None, "language": None, "is_failing": False}


@router.post("/push", status_code=204)
async def subscribe(request: Request, device: AsDevice, body: NewSubscription) -> None:
    """It takes the place of this device's last subscription."""
    charge(request, limits.SUBSCRIPTIONS)
    host = request.headers.get("origin", "").partition("://")[2] or request.headers.get("host", "localhost")
    site = without_port(host).lower()[:_MAX_HOST_LENGTH]
    subscription = subscriptions.Subscription(body.endpoint, body.p256dh, body.auth, body.language, site)
    if not await services_of(request).rooms.push.subscribe(device.person.id, device.credential, subscription):
        raise UnknownCallerError("no_guest")


@router.post("/push/off", status_code=204)
async def unsubscribe(request: Request, device: AsDevice) -> None:
    await services_of(request).database.run(subscriptions.remove, device.credential)


@router.get("/tables/{table_id}/push")
async def push_reach(at: AtTable) -> PushReach:
    me = at.guest.id
    async with at.room.locked() as table:
        seated = {number: seat.person for number, seat in enumerate(table.seats) if seat.person}
    if me not in seated.values():
        seated = {}
    devices = await services_of(at.request).database.read(subscriptions.devices, {me, *seated.values()})
    reached = {device.person_id for device in devices if not device.is_failing}
    return {
        "is_subscribed": any(device.person_id == me for device in devices),
        "unreached": [number for number, person in seated.items() if person not in reached],
        "url": f"{base_url(at.request)}t/{at.room.id}",
    }


@router.post("/tables/{table_id}/seen", status_code=204)
async def mark_seen(at: AtTable, body: Seen) -> None:
    """The caller is looking at the table as of this `rev`. What waits to tell them of that is not sent."""
    services = services_of(at.request)
    now = services.rooms.context.clock.now()
    await services.database.run(outbox.mark_seen, at.guest.id, at.room.id, body.rev, now)
