"""What our page asks away from any table."""

from fastapi import APIRouter, Request, Response

from hanpan.play.bots import fast_bots
from hanpan.server.http import requests
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import (
    AsGuest,
    base_url,
    check_password,
    identify,
    services_of,
    with_ticket,
)
from hanpan.store import summaries
from hanpan.table.catalogue import Catalogue, catalogue
from hanpan.table.limits import MAX_LISTED_FINISHED, MAX_LISTED_UNFINISHED
from hanpan.table.summary import most_urgent_first
from hanpan.table.updates import TableSummary

router = APIRouter(prefix="/api/ui", tags=["page"])


@router.get("/games", response_model=Catalogue)
async def list_games(request: Request) -> Response:
    services = services_of(request)
    return json_response(catalogue(services.page.version(), fast_bots(), services.site.reach, base_url(request)))


@router.post("/password", status_code=204)
async def enter_password(request: Request, guest: AsGuest, body: requests.TypedPassword) -> Response:
    """Sets the cookie that spares the caller from typing the server's password again."""
    return with_ticket(Response(status_code=204), request, check_password(request, guest, body.password))


@router.get("/tables", response_model=list[TableSummary])
async def my_tables(request: Request) -> Response:
    """Those that wait for the caller, the most urgent first; then the others that are going on; then the finished."""
    device = await identify(request)
    if device is None:
        return json_response([])
    services = services_of(request)
    found = await services.database.read(
        summaries.of_person, device.person.id, MAX_LISTED_UNFINISHED, MAX_LISTED_FINISHED
    )
    return json_response(most_urgent_first(found, device.person.id, services.rooms.context.clock.now()))
