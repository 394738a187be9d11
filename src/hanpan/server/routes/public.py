"""The HTTP API that programs may rely on."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from hanpan.server import bodies, shapes
from hanpan.server.hall import new_table_id
from hanpan.server.refusals import json_response
from hanpan.server.routes.calls import AsGuest, AtTable, Visit, parts_of, with_cookie
from hanpan.table import lifecycle, moves, seating
from hanpan.table.log import Call, Occasion
from hanpan.table.records import record_of
from hanpan.table.table import Settings

router = APIRouter(tags=["public"])


@router.get("/healthz", response_class=PlainTextResponse)
async def health() -> str:
    return "ok"


@router.post("/api/guests", response_model=shapes.Guest)
async def create_guest(request: Request, body: bodies.Named) -> Response:
    """A name is enough. The token is shown only this once, and is also set as a cookie."""
    person, token = await parts_of(request).guests.admit(body.name)
    guest: shapes.Guest = {"token": token, "name": person.name}
    return with_cookie(json_response(guest), request, token)


@router.post("/api/tables", response_model=shapes.Table)
async def create_table(request: Request, guest: AsGuest, body: bodies.NewTable) -> Response:
    """The caller is the host."""
    hall = parts_of(request).hall
    call = Call(guest, Occasion(hall.now(), hall.world.rng))
    settings = Settings(body.shuffle, body.auto_forced, body.turn_seconds)
    table = lifecycle.create(new_table_id(), call, body.game, body.seats, body.options, settings, body.names)
    return await Visit(await hall.add(table), guest, None, None).look()


@router.get("/api/tables/{table_id}", response_model=shapes.Table)
async def get_table(visit: AtTable) -> Response:
    """A caller without a seat, or without a token, is a spectator."""
    return await visit.look()


@router.post("/api/tables/{table_id}/join", response_model=shapes.Table)
async def join(visit: AtTable, body: bodies.Join | None = None) -> Response:
    """Take the first open seat, before the start."""
    return await visit.do(lambda table, call: seating.join(table, call, body.name if body else None))


@router.post("/api/tables/{table_id}/start", response_model=shapes.Table)
async def start(visit: AtTable, body: bodies.Body | None = None) -> Response:
    """From the host, once no seat is open."""
    return await visit.do(lifecycle.start)


@router.post("/api/tables/{table_id}/moves", response_model=shapes.Table)
async def move(visit: AtTable, body: bodies.NewMove) -> Response:
    """Answers once the move is stored. Sending it again changes nothing."""
    return await visit.do(
        lambda table, call: moves.submit(
            table, call, body.seq, body.move, seat=visit.named_seat, automatic=body.automatic
        )
    )


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
async def record(visit: AtTable) -> Response:
    """Refused while it would show anything that is still hidden."""
    async with visit.room.held() as table:
        game = record_of(table)
    name = f"{game.game}-{game.tags['Date']}.hanpan"
    return PlainTextResponse(game.text(), headers={"Content-Disposition": f'attachment; filename="{name}"'})
