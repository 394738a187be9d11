"""What our page asks about a record that it holds. None of these routes reads a table, or keeps anything."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hanpan.server import practice, study_shapes
from hanpan.server.replay import Eyes
from hanpan.server.routes.calls import parts_of
from hanpan.server.workers import Lane

router = APIRouter(prefix="/api/ui/study", tags=["page"])


@router.post("/practice", response_model=study_shapes.Practice)
async def practise(
    request: Request,
    move: Annotated[str | None, Query(max_length=200, description="The move to make next.")] = None,
    bot: Annotated[str | None, Query(description="Without a `move`, the built-in bot that chooses one.")] = None,
    outcomes: Annotated[str, Query(max_length=2000, description="Rolls and draws to use first, with commas.")] = "",
    seed: Annotated[int | None, Query(ge=0, lt=2**53, description="Makes chance and the bot repeatable.")] = None,
    seat: int | None = None,
    open: bool = False,
    history: Annotated[bool, Query(description="Also the steps that the record already has.")] = False,
) -> Response:
    """The body is the start of a record: a puzzle, a tutorial, a shared position or a game to try again."""
    wish = practice.Next(move, bot, [outcome for outcome in outcomes.split(",") if outcome.strip()], seed)
    # A person's own move takes no thought, and shouldn't queue behind those that do.
    lane: Lane = "analysis" if move is None and bot else "hint"
    work = parts_of(request).hall.workers.work
    answer = await work(lane, practice.play_on, await request.body(), wish, Eyes(seat, open), history)
    return Response(answer, media_type="application/json")
