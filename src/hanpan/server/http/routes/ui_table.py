"""What our page does at a table, beyond the documented API."""

import io
from contextlib import suppress

import segno
from fastapi import APIRouter, Depends, Response

from hanpan.coach.hints import Hint, hints
from hanpan.coach.replay import Replay, replay_of
from hanpan.core.errors import HanpanError
from hanpan.server.http import requests
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import base_url, caller_of, charge, services_of
from hanpan.server.http.routes.quotas import charge_unless_seated
from hanpan.server.http.routes.table_request import AtTable, TableRequest
from hanpan.table import commands, limits, pages, updates
from hanpan.table.errors import NotAllowedError, NotFoundError, NotNowError
from hanpan.table.hints import view_for_hint
from hanpan.table.ids import new_table_id
from hanpan.table.records import record_of
from hanpan.table.render import players_with_figures, why_not

router = APIRouter(prefix="/api/ui/tables/{table_id}", tags=["page"])


@router.post("/seats/{number}", response_model=updates.Table)
async def assign_seat(at: AtTable, number: int, body: requests.Holder) -> Response:
    """The host opens a seat or gives it to a bot."""
    return await at.answer(commands.AssignSeat(number, body.holder, body.removes))


@router.post("/leave", response_model=updates.Table, dependencies=[Depends(charge_unless_seated)])
async def leave(at: AtTable) -> Response:
    """With `seat`, only that one of the caller's seats."""
    return await at.answer(commands.Leave(at.named_seat))


@router.post("/resign", response_model=updates.Table, dependencies=[Depends(charge_unless_seated)])
async def resign(at: AtTable) -> Response:
    """On a shared device, `seat` must say who resigns."""
    return await at.answer(commands.Resign(at.named_seat))


@router.post("/end", response_model=updates.Table, dependencies=[Depends(charge_unless_seated)])
async def end(at: AtTable) -> Response:
    return await at.answer(commands.End())


@router.post("/rematch", response_model=updates.Table)
async def rematch(at: AtTable) -> Response:
    """Answers with the next table, the same one for everyone who asks. The caller joins it if they still can."""
    following_id = await _offer_rematch(at)
    try:
        return await _join_rematch(at, following_id)
    except NotFoundError:
        return await _join_rematch(at, await _offer_rematch(at, deleted_id=following_id))


async def _offer_rematch(at: TableRequest, deleted_id: str | None = None) -> str:
    return str((await at.run(commands.Rematch(new_table_id(), deleted_id))).table["rematch"])


async def _join_rematch(at: TableRequest, table_id: str) -> Response:
    room = services_of(at.request).rooms.room(table_id)
    following = TableRequest(at.request, room, at.person)
    # Their page has no socket there yet, and the next to join must not take them for gone.
    room.note_call(at.guest.id)
    with suppress(NotAllowedError, NotNowError):
        await following.run(commands.Join())
    room.start_pending_moves()
    return await following.show()


@router.post("/votes", response_model=updates.Table)
async def ask(at: AtTable, body: requests.Question) -> Response:
    if body.kind == "undo":
        return await at.answer(commands.AskUndo(body.seq))
    if body.seat is None:
        raise HanpanError("missing_key", path="seat")
    return await at.answer(commands.AskClaim(body.seat) if body.kind == "claim" else commands.AskStandIn(body.seat))


@router.post("/votes/{vote_id}", response_model=updates.Table)
async def answer(at: AtTable, vote_id: int, body: requests.Answer) -> Response:
    return await at.answer(commands.AnswerVote(vote_id, body.agree))


@router.post("/order", response_model=updates.Table)
async def order(at: AtTable, body: requests.NewOrder) -> Response:
    return await at.answer(commands.SetOrder(at.named_seat, body.stage, body.moves, body.repeat, body.draft, body.seq))


@router.post("/seats/{number}/only-moves", response_model=updates.Table)
async def only_moves(at: AtTable, number: int, body: requests.OnlyMoves) -> Response:
    """Whether the table makes the move of the caller's seat when it is its only one, though its speed may show that."""
    return await at.answer(commands.SetOnlyMoves(number, body.automatic))


@router.post("/chat", response_model=updates.Table)
async def chat(at: AtTable, body: requests.Chat) -> Response:
    return await at.answer(commands.Chat(body.text, at.named_seat))


@router.post("/reactions", response_model=updates.Table)
async def react(at: AtTable, body: requests.Reaction) -> Response:
    return await at.answer(commands.React(body.reaction, at.named_seat))


@router.post("/hints", response_model=list[Hint])
async def take_hint(at: AtTable, body: requests.HintWanted) -> Response:
    """The caller's best few moves. It answers once the table's log says that they had a hint."""
    async with at.room.locked() as table:
        view = view_for_hint(table, at.guest, body.seq)
    charge(at.request, limits.HINTS)
    found = await services_of(at.request).bot_runner.work(at.guest.id, "hint", hints, view)
    if await at.request.is_disconnected():
        return json_response([])
    await at.run(commands.UseHint(body.seq))
    return json_response(found)


@router.post("/seats/{number}/hints", response_model=updates.Table)
async def allow_hints(at: AtTable, number: int, body: requests.HintsAllowed) -> Response:
    """The host allows or forbids hints for a seat, and for whoever comes to sit there."""
    return await at.answer(commands.AllowHints(number, body.allowed))


@router.get("/events", response_model=updates.EventPage)
async def earlier_events(at: AtTable, until: int) -> Response:
    """The latest page of the table's own events, such as its chat, up to this `rev`."""
    async with at.room.locked() as table:
        return json_response(pages.earlier_page(table, at.viewer, until))


@router.get("/why-not")
async def explain_refusal(at: AtTable, move: str) -> updates.WhyNot:
    """Why the caller may not make this move now, judged from their view alone."""
    async with at.room.locked() as table:
        return why_not(table, at.viewer, move)


@router.get("/replay", response_model=Replay)
async def replay_table(at: AtTable, open: bool = False) -> Response:
    """A finished game, as any seat saw it or with all cards open."""
    async with at.room.locked() as table:
        table.require_status("over")
        record, seats = record_of(table), players_with_figures(table)
    charge(at.request, limits.RECORD_KILOBYTES, max(sum(map(len, record.moves)) / 1024, 1))
    work, caller = services_of(at.request).bot_runner.work, await caller_of(at.request)
    return json_response(await work(caller, "hint", replay_of, record, seats, at.named_seat, open))


@router.get("/qr.svg", response_class=Response)
async def invite_code(at: AtTable) -> Response:
    """The invite link as a QR code."""
    async with at.room.locked() as table:
        link = f"{base_url(at.request)}t/{table.id}"
    charge(at.request, limits.QR_CODES)
    drawing = io.BytesIO()
    segno.make_qr(link).save(drawing, kind="svg", light="#fff", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")
