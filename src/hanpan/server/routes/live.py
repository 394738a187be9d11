"""The WebSocket: a table's changes as they happen, and moves the other way."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from hanpan.core.errors import HanpanError
from hanpan.server import bodies, shapes
from hanpan.server.presence import Watcher
from hanpan.server.refusals import malformed, refusal, status_of
from hanpan.server.render import encode
from hanpan.server.routes.calls import SeatQuery, SinceQuery, Visit, charge, identify, parts_of
from hanpan.server.throttle import address_of
from hanpan.table import limits, moves
from hanpan.table.errors import TooMuchError
from hanpan.table.log import Call, Occasion
from hanpan.table.table import Table

_Incoming = bodies.MoveMessage | bodies.PingMessage
_INCOMING: TypeAdapter[_Incoming] = TypeAdapter(Annotated[_Incoming, Field(discriminator="type")])
_TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(
    socket: WebSocket, table_id: str, since: SinceQuery = None, seat: SeatQuery = None, presence: bool = False
) -> None:
    parts, address = parts_of(socket), address_of(socket.scope)
    # A browser can't read why a handshake was refused, so a refusal comes after it.
    await socket.accept()
    with ExitStack() as stack:
        try:
            charge(socket, limits.CALLS)
            person = await identify(socket)
            visit = Visit(parts.hall.room(table_id), person, seat, since)
            charge_message = stack.enter_context(parts.throttle.socket(address, visit.viewer.person, visit.room.id))
            watcher = Watcher(visit.viewer, presence, rev=since or 0)
            await visit.room.watch(watcher)
        except HanpanError as error:
            return await _refuse(socket, error)
        sender = asyncio.create_task(_send(socket, watcher))
        try:
            await _receive(socket, visit, watcher, charge_message)
        except TooMuchError as error:
            sender.cancel()
            await _refuse(socket, error)
        finally:
            sender.cancel()
            await visit.room.unwatch(watcher)
    return None


async def _refuse(socket: WebSocket, error: HanpanError) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(_error_text(error, None))
        await socket.close(4000 + status_of(error))


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (text := await watcher.next_message()) is not None:
            await socket.send_text(text)
        await socket.close(_TRY_AGAIN_LATER)


async def _receive(socket: WebSocket, visit: Visit, watcher: Watcher, charge_message: Callable[[], None]) -> None:
    throttle, address = parts_of(socket).throttle, address_of(socket.scope)
    while (received := await socket.receive())["type"] != "websocket.disconnect":
        if await _handle(visit, watcher, received.get("text") or received.get("bytes") or ""):
            throttle.note_move(address, visit.guest.id)
        else:
            charge_message()


async def _handle(visit: Visit, watcher: Watcher, data: str | bytes) -> bool:
    """Says whether the message made a move."""
    seq = None
    try:
        message = _read(data)
        if isinstance(message, bodies.PingMessage):
            await visit.room.send_heartbeat(watcher)
            return False
        seq, guest = message.seq, visit.guest

        def submit(table: Table, occasion: Occasion) -> None:
            call = Call(guest, occasion)
            moves.submit(table, call, message.seq, message.move, seat=visit.named_seat, automatic=message.automatic)

        if await visit.room.change(submit):
            return True
        await visit.room.resend(watcher)
    except HanpanError as error:
        watcher.send(_error_text(error, seq))
    return False


def _read(data: str | bytes) -> _Incoming:
    try:
        return _INCOMING.validate_json(data)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"].startswith("union_tag"):
            raise HanpanError("bad_value", path="type", cause="move, ping") from None
        raise malformed(problem) from None


def _error_text(error: HanpanError, seq: int | None) -> str:
    message: shapes.ErrorMessage = {"type": "error", **refusal(error), "seq": seq}
    return encode(message).decode()
