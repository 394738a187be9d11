"""The WebSocket: a table's changes as they happen, and moves the other way."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from hanpan.core.errors import HanpanError
from hanpan.server import bodies, shapes
from hanpan.server.presence import Watcher
from hanpan.server.refusals import malformed, refusal, status_of
from hanpan.server.render import encode
from hanpan.server.routes.calls import SeatQuery, SinceQuery, Visit, identify, parts_of
from hanpan.table import moves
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
    parts = parts_of(socket)
    # A browser can't read why a handshake was refused, so a refusal comes after it.
    await socket.accept()
    try:
        visit = Visit(parts.hall.room(table_id), await identify(socket), seat, since)
        watcher = Watcher(visit.viewer, presence, rev=since or 0)
        await visit.room.watch(watcher)
    except HanpanError as error:
        with suppress(WebSocketDisconnect):
            await socket.send_text(_error_text(error, None))
            await socket.close(4000 + status_of(error))
        return
    sender = asyncio.create_task(_send(socket, visit, watcher, parts.heartbeat_seconds))
    try:
        while (received := await socket.receive())["type"] != "websocket.disconnect":
            await _handle(visit, watcher, received.get("text") or received.get("bytes") or "")
    finally:
        sender.cancel()
        await visit.room.unwatch(watcher)


async def _send(socket: WebSocket, visit: Visit, watcher: Watcher, heartbeat_seconds: float) -> None:
    with suppress(WebSocketDisconnect):
        with suppress(HanpanError):
            while not watcher.overflowed:
                if text := await watcher.next_message(heartbeat_seconds):
                    await socket.send_text(text)
                else:
                    await visit.room.send_heartbeat(watcher)
        await socket.close(_TRY_AGAIN_LATER)


async def _handle(visit: Visit, watcher: Watcher, data: str | bytes) -> None:
    seq = None
    try:
        message = _read(data)
        if isinstance(message, bodies.PingMessage):
            await visit.room.send_heartbeat(watcher)
            return
        seq, guest = message.seq, visit.guest

        def submit(table: Table, occasion: Occasion) -> None:
            call = Call(guest, occasion)
            moves.submit(table, call, message.seq, message.move, seat=visit.named_seat, automatic=message.automatic)

        if not await visit.room.change(submit):
            await visit.room.resend(watcher)
    except HanpanError as error:
        watcher.send(_error_text(error, seq))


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
