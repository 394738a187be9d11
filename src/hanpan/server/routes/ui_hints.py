"""Hints at a table."""

from fastapi import APIRouter, Request, Response

from hanpan.server import bodies, shapes
from hanpan.server.refusals import json_response
from hanpan.server.routes.calls import AtTable, charge, parts_of
from hanpan.study.hints import Hint, hints
from hanpan.table import hints as at_table
from hanpan.table import limits

router = APIRouter(prefix="/api/ui/tables/{table_id}", tags=["page"])


class HintWanted(bodies.Body):
    seq: bodies.Seq


class HintsAllowed(bodies.Body):
    allowed: bool


@router.post("/hints", response_model=list[Hint])
async def take_hint(request: Request, visit: AtTable, body: HintWanted) -> Response:
    """The caller's best few moves. It answers once the table's log says that they had a hint."""
    async with visit.room.held() as table:
        view = at_table.view_to_advise(table, visit.guest, body.seq)
    charge(request, limits.HINTS)
    found = await parts_of(request).hall.workers.work("hint", hints, view)
    await visit.outcome(lambda table, call: at_table.use(table, call, body.seq))
    return json_response(found)


@router.post("/seats/{number}/hints", response_model=shapes.Table)
async def allow_hints(visit: AtTable, number: int, body: HintsAllowed) -> Response:
    """The host allows or forbids hints for a seat, and for whoever comes to sit there."""
    return await visit.do(lambda table, call: at_table.allow(table, call, number, body.allowed))
