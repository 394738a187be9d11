"""What the routes have in common: the server's services, who is calling, and which table they mean."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from hanpan.server.eraser import Eraser
from hanpan.server.http import cookies
from hanpan.server.http.guests import Device, Guests, UnknownCallerError
from hanpan.server.http.middleware import bearer_token
from hanpan.server.http.page_files import PageFiles
from hanpan.server.http.password import Password
from hanpan.server.http.site import Site
from hanpan.server.http.throttle import Throttle, address_of
from hanpan.server.metrics import Metrics
from hanpan.server.realtime.manager import RoomManager
from hanpan.server.workers.runner import BotRunner
from hanpan.store import summaries
from hanpan.store.database import Database
from hanpan.table.commands import Opening
from hanpan.table.errors import NotAllowedError
from hanpan.table.limits import COOKIE_DAYS, Rate
from hanpan.table.seats import Person
from hanpan.table.table import Table
from hanpan.table.time_control import DAY


class Services(NamedTuple):
    """The parts of one server. `next_opening` gives the position from which the next game starts."""

    site: Site
    rooms: RoomManager
    guests: Guests
    page: PageFiles
    throttle: Throttle
    password: Password | None
    database: Database
    metrics: Metrics
    bot_runner: BotRunner
    next_opening: Callable[[], Opening]
    eraser: Eraser


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def find_table(request: Request, table_id: str) -> Table:
    async with services_of(request).rooms.room(table_id).locked() as table:
        return table


def charge(connection: HTTPConnection, rate: Rate, amount: float = 1) -> None:
    """Counts this against the caller's address, and refuses it if that is past the rate."""
    services_of(connection).throttle.spend(rate, address_of(connection.scope), amount)


def base_url(request: Request) -> str:
    return services_of(request).site.base_url(request.scope["scheme"], request.headers.get("host", "localhost"))


async def identify(connection: HTTPConnection) -> Device | None:
    """The calling device. A wrong token is refused, but a wrong cookie may be another database's, and is ignored."""
    guests = services_of(connection).guests
    bearer = bearer_token(connection.headers)
    for token in cookies.tokens(connection) if bearer is None else [bearer]:
        if device := await guests.find(token):
            services_of(connection).bot_runner.note_address(device.person.id, address_of(connection.scope))
            guests.note_visit(device, connection.headers)
            return device
    if bearer is not None:
        raise UnknownCallerError("bad_token")
    return None


async def caller_of(request: Request) -> str:
    """Whose share of the workers a request uses: its guest's, or the one that all strangers at its address have."""
    if device := await identify(request):
        return device.person.id
    address = address_of(request.scope)
    # It is stored with a review. This hash is salted anew in each process, so it tells nobody the address.
    caller = f"stranger {hash(address):x}"
    services_of(request).bot_runner.note_address(caller, address)
    return caller


async def guests_in_browser(request: Request) -> list[Device]:
    """All who are signed in in the calling browser, the one in use first."""
    found = [await services_of(request).guests.find(token) for token in dict.fromkeys(cookies.tokens(request))]
    return [device for device in found if device]


def require_guest(device: Device | None) -> Device:
    if device is None:
        raise UnknownCallerError("no_guest")
    return device


async def _device(request: Request) -> Device:
    return require_guest(await identify(request))


async def _guest(request: Request) -> Person:
    return (await _device(request)).person


def check_password(request: Request, guest: Person, typed: str | None) -> str | None:
    """Refuses a guest who neither types the server's password nor has its ticket. Returns the ticket, if any."""
    services, kept = services_of(request), request.cookies.get(cookies.TICKET)
    if services.password is None:
        return None
    return services.password.admit(guest, typed, kept, services.throttle, address_of(request.scope))


async def require_password_or_seat(request: Request) -> None:
    """On a server with a password, refuses whoever has neither given it nor been invited to a seat at some table."""
    services = services_of(request)
    if services.password is None:
        return
    device = await identify(request)
    if device is None:
        raise NotAllowedError("password_needed")
    if not await services.database.read(summaries.has_seat, device.person.id):
        check_password(request, device.person, None)


def with_ticket(response: Response, request: Request, ticket: str | None) -> Response:
    return set_cookie(response, request, cookies.TICKET, ticket) if ticket else response


def with_cookie(response: Response, request: Request, token: str) -> Response:
    return with_tokens(response, request, [token], [])


def with_tokens(response: Response, request: Request, first: list[str], replaced: list[Device]) -> Response:
    """Puts tokens at the front of the cookie, in place of those of the `replaced`. Others stay, if there is room."""
    gone = {*first, *(device.token for device in replaced)}
    tokens = [*first, *(token for token in cookies.tokens(request) if token not in gone)]
    return set_cookie(response, request, cookies.TOKENS, ".".join(tokens[: cookies.MAX_TOKENS]))


def set_cookie(response: Response, request: Request, name: str, value: str) -> Response:
    # A browser drops a secure cookie on plain http, so this follows the address in use and not the public one.
    # A GET names no origin, and the scheme may be that of a proxy's own call.
    secure = request.headers.get("origin", request.headers.get("referer", request.scope["scheme"])).startswith("https")
    path = services_of(request).site.path.rstrip("/") or "/"
    response.set_cookie(name, value, COOKIE_DAYS * DAY, path=path, secure=secure, httponly=True, samesite="lax")
    return response


AsDevice = Annotated[Device, Depends(_device)]
AsGuest = Annotated[Person, Depends(_guest)]
