"""What our page asks about groups."""

from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from hanpan.server.http import requests
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import AsGuest, charge, check_password, identify, services_of, with_ticket
from hanpan.server.http.routes.new_table import set_up_table
from hanpan.server.http.routes.table_request import AtTable
from hanpan.store import group_pages, group_tables, groups, next_table
from hanpan.store.tables import StoredTable
from hanpan.table import limits
from hanpan.table.groups import CreatedTable, GroupView, ListedGroup, NextTable, TableGroup
from hanpan.table.seats import Person
from hanpan.table.standings import PastGame, Standings
from hanpan.table.text import clean_name

P = ParamSpec("P")

_GAMES_A_REQUEST = 100

router = APIRouter(prefix="/api/ui", tags=["page"])


class GroupTable(requests.Body):
    """`seen` is from `next`. The table is refused if another with an open seat has been set up since."""

    table: requests.NewTable
    seen: Annotated[int, Field(ge=0, lt=2**31)]


class Removal(requests.Body):
    player: str


class Calls(requests.Body):
    is_called: bool


async def _visitor(request: Request) -> str | None:
    device = await identify(request)
    return device.person.id if device else None


async def _changer(request: Request, guest: AsGuest) -> Person:
    services_of(request).throttle.spend(limits.GROUP_CHANGES, guest.id)
    return guest


Visitor = Annotated[str | None, Depends(_visitor)]
Changer = Annotated[Person, Depends(_changer)]
GameId = Annotated[str | None, Query(pattern=r"^[\w-]{1,64}$")]


async def _change(
    request: Request,
    query: Callable[Concatenate[Connection, str, str, P], None],
    link: str,
    guest: Person,
    *args: P.args,
    **kwargs: P.kwargs,
) -> GroupView:
    database = services_of(request).database
    await database.run(query, link, guest.id, *args, **kwargs)
    return await database.read(group_pages.page, link, guest.id)


@router.get("/tables/{table_id}/group")
async def group_of_table(at: AtTable) -> TableGroup:
    async with at.room.locked() as table:
        table_id = table.id
    return await services_of(at.request).database.read(group_tables.seen_by, table_id, at.viewer.person)


@router.post("/tables/{table_id}/group")
async def make_group(at: AtTable, guest: Changer) -> TableGroup:
    """From a player of a finished game. Asking again gives the same group."""
    async with at.room.locked() as table:
        table.require_seats(guest)
    services = services_of(at.request)
    return await services.database.run(group_tables.make_group, table.id, guest.id, services.rooms.context.clock.now())


@router.get("/groups")
async def my_groups(request: Request, visitor: Visitor) -> list[ListedGroup]:
    services = services_of(request)
    now = services.rooms.context.clock.now()
    return await services.database.read(group_pages.of_person, visitor, now) if visitor else []


@router.get("/groups/{link}")
async def get_group(request: Request, link: str, visitor: Visitor) -> GroupView:
    return await services_of(request).database.read(group_pages.page, link, visitor)


@router.get("/groups/{link}/standings", response_model=Standings)
async def group_standings(request: Request, link: str, visitor: Visitor, game: GameId = None) -> Response:
    read = services_of(request).database.read
    games = await read(group_pages.count_games, link, visitor, game)
    charge(request, limits.STANDINGS, max(games / _GAMES_A_REQUEST, 1))
    return json_response(await read(group_pages.group_standings, link, visitor, game))


@router.get("/groups/{link}/games")
async def past_games(
    request: Request,
    link: str,
    visitor: Visitor,
    game: GameId = None,
    skip: Annotated[int, Query(ge=0, le=limits.MAX_GROUP_GAMES)] = 0,
) -> list[PastGame]:
    return await services_of(request).database.read(group_pages.past_games, link, visitor, game, skip)


@router.post("/groups/{link}/join")
async def join_group(request: Request, link: str, guest: Changer) -> GroupView:
    return await _change(request, groups.join, link, guest)


@router.post("/groups/{link}/leave", status_code=204)
async def leave_group(request: Request, link: str, guest: AsGuest) -> None:
    await services_of(request).database.run(groups.leave, link, guest.id)


@router.post("/groups/{link}/remove")
async def remove_member(request: Request, link: str, guest: Changer, body: Removal) -> GroupView:
    """It also renews the link."""
    return await _change(request, groups.remove, link, guest, body.player)


@router.post("/groups/{link}/renew")
async def renew_group_link(request: Request, link: str, guest: Changer) -> GroupView:
    return await _change(request, groups.renew_link, link, guest)


@router.post("/groups/{link}/name")
async def rename_group(request: Request, link: str, guest: Changer, body: requests.Named) -> GroupView:
    return await _change(request, groups.rename, link, guest, clean_name(body.name))


@router.post("/groups/{link}/calls")
async def switch_calls(request: Request, link: str, guest: AsGuest, body: Calls) -> GroupView:
    return await _change(request, groups.set_called, link, guest, body.is_called)


@router.get("/groups/{link}/next")
async def prepare_group_table(request: Request, link: str, guest: AsGuest, game: GameId = None) -> NextTable:
    return await services_of(request).database.read(next_table.prepare, link, guest.id, game or "")


@router.post("/groups/{link}/tables", response_model=CreatedTable)
async def create_group_table(request: Request, link: str, guest: AsGuest, body: GroupTable) -> Response:
    """As `POST /api/tables`, for a member. The others are called if it has an open seat."""
    services = services_of(request)
    (await services.database.read(groups.visit, link, guest.id)).require_member()
    ticket = check_password(request, guest, body.table.password)
    created = await set_up_table(request, guest, body.table)
    stored, now = StoredTable(created.table), created.table.created_at
    change = stored.change(created.entries, now)
    answer = await services.database.run(next_table.add, link, guest.id, body.seen, change, now)
    services.rooms.open_new(stored)
    return with_ticket(json_response(answer), request, ticket)
