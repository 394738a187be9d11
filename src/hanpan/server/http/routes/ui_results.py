"""Our page's routes for finished games and ratings."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hanpan.play.registry import find_game
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import charge, identify, services_of
from hanpan.server.http.routes.table_request import AtTable
from hanpan.store import results
from hanpan.table import limits, matchmaking
from hanpan.table.results import GameResult, ResultsPage

router = APIRouter(prefix="/api/ui", tags=["page"])

Id = Annotated[str | None, Query(pattern="^[a-z0-9-]{1,64}$")]


@router.get("/results", response_model=ResultsPage)
async def my_results(request: Request, game: Id = None, before: Id = None) -> Response:
    """The caller's finished games, and their ratings. `before` is the `next` of an earlier page."""
    device = await identify(request)
    if device is None:
        return json_response(ResultsPage(ratings={}, results=[], next=None))
    charge(request, limits.RESULT_PAGES)
    sizes = limits.RESULTS_A_PAGE, limits.MAX_RATING_POINTS
    return json_response(await services_of(request).database.read(results.page, device.person.id, game, before, *sizes))


@router.get("/tables/{table_id}/result", response_model=GameResult | None)
async def table_result(at: AtTable) -> Response:
    """Null unless the table's game is over and has places."""
    async with at.room.locked() as table:
        table_id = table.id
    found = await services_of(at.request).database.read(results.seen_by, [table_id], at.viewer.person)
    return json_response(found[0] if found else None)


@router.get("/opponents")
async def matched_opponents(request: Request, game: str) -> list[str]:
    """The bots nearest to the caller's strength in this game, one for each other seat of its usual table."""
    game, device = find_game(game).rules.id, await identify(request)
    if device is None:
        return matchmaking.opponents(game, None)
    charge(request, limits.RESULT_PAGES)
    page = await services_of(request).database.read(
        results.page, device.person.id, game, None, limits.RESULTS_A_PAGE, 0
    )
    rated = page["ratings"].get(game)
    return matchmaking.opponents_for(game, rated["rating"]["value"] if rated else None, page["results"])
