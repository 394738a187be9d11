"""What our page asks for the caller's own profile. Nobody can ask about another's, or say what is in theirs."""

from fastapi import APIRouter, Request, Response

from hanpan.coach.accuracy import GameAccuracy, own_moves
from hanpan.play.registry import find_game
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import charge, identify, services_of
from hanpan.server.http.routes.table_request import AtTable
from hanpan.store import accuracies, tallies
from hanpan.table import limits

router = APIRouter(prefix="/api/ui", tags=["page"])


@router.get("/me/tally/{game}", response_model=tallies.Tally)
async def tally(request: Request, game: str) -> Response:
    game, device = find_game(game).rules.id, await identify(request)
    if device is None:
        return json_response(tallies.Tally(games=0, wins=0, opponents={}))
    charge(request, limits.RESULT_PAGES)
    return json_response(await services_of(request).database.read(tallies.of_person, device.person.id, game))


@router.get("/me/accuracy/{game}", response_model=accuracies.AccuracyHistory)
async def accuracy_history(request: Request, game: str) -> Response:
    game, device = find_game(game).rules.id, await identify(request)
    if device is None:
        return json_response(accuracies.AccuracyHistory(games=[], deleted=[], unreviewed=[]))
    charge(request, limits.RESULT_PAGES)
    read = services_of(request).database.read
    return json_response(await read(accuracies.history, device.person.id, game, limits.MAX_LISTED_ACCURACIES))


@router.post("/tables/{table_id}/accuracy", response_model=GameAccuracy)
async def review_own_game(at: AtTable) -> Response:
    """The caller's accuracy in a finished game. The first call works it out, which takes a few seconds."""
    person = at.guest.id
    async with at.room.locked() as table:
        own = own_moves(table, person)
    reviewer = services_of(at.request).rooms.accuracy_reviewer
    return json_response(await reviewer.review(person, own, lambda: charge(at.request, limits.REVIEWS)))
