"""The documented HTTP API: guests, tables and moves."""

from datetime import timedelta, timezone
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from hanpan.server.http import requests, responses
from hanpan.server.http.guests import user_agent_of
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import (
    AsGuest,
    charge,
    check_password,
    services_of,
    with_cookie,
    with_ticket,
)
from hanpan.server.http.routes.new_table import set_up_table
from hanpan.server.http.routes.table_request import AtTable, TableRequest
from hanpan.table import commands, limits, updates
from hanpan.table.records import file_name, record_of

router = APIRouter(tags=["public"])


@router.post("/api/guests", response_model=responses.Guest)
async def create_guest(request: Request, body: requests.Named) -> Response:
    """A name is enough. The token is shown only this once, and is also set as a cookie."""
    charge(request, limits.GUESTS)
    person, token = await services_of(request).guests.admit(body.name, user_agent_of(request.headers))
    guest: responses.Guest = {"token": token, "name": person.name}
    return with_cookie(json_response(guest), request, token)


@router.post("/api/tables", response_model=updates.Table)
async def create_table(request: Request, guest: AsGuest, body: requests.NewTable) -> Response:
    """The caller is the host."""
    services, ticket = services_of(request), check_password(request, guest, body.password)
    created = await set_up_table(request, guest, body)
    answer = await TableRequest(request, await services.rooms.add(created), guest).show()
    return with_ticket(answer, request, ticket)


@router.get("/api/tables/{table_id}", response_model=updates.Table)
async def get_table(at: AtTable) -> Response:
    """A caller without a seat, or without a token, is a spectator."""
    return await at.show()


@router.post("/api/tables/{table_id}/join", response_model=updates.Table)
async def join(at: AtTable, body: requests.Join | None = None) -> Response:
    """Take the seat that a rematch keeps for the caller, or else the first open one, before the start."""
    return await at.answer(commands.Join(body.name if body else None))


@router.post("/api/tables/{table_id}/start", response_model=updates.Table)
async def start(at: AtTable, body: requests.Body | None = None) -> Response:
    """From the host, once no seat is open."""
    return await at.answer(commands.Start(services_of(at.request).next_opening()))


@router.post("/api/tables/{table_id}/return", response_model=updates.Table)
async def come_back(at: AtTable, body: requests.Body | None = None) -> Response:
    """Take one's seat back from the bot that stood in."""
    return await at.answer(commands.Return(at.named_seat))


@router.post("/api/tables/{table_id}/moves", response_model=updates.Table)
async def move(at: AtTable, body: requests.NewMove) -> Response:
    """Answers once the move is stored. Sending it again changes nothing."""
    return await at.answer(commands.Play(body.seq, body.move, at.named_seat, body.automatic))


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
async def record(
    at: AtTable,
    language: Annotated[Literal["en", "ko"], Query(description="The language of the bots' names.")] = "en",
    utc_offset: Annotated[int, Query(gt=-1440, lt=1440, description="For the date: minutes ahead of UTC.")] = 0,
) -> Response:
    """Refused while it would show anything that is still hidden."""
    async with at.room.locked() as table:
        game = record_of(table, language, timezone(timedelta(minutes=utc_offset)))
    return PlainTextResponse(game.text(), headers={"Content-Disposition": f'attachment; filename="{file_name(game)}"'})
