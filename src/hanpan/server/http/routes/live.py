"""The WebSocket: a table's changes as they happen, and moves the other way.

It goes round FastAPI's routing, whose frames would stay in memory for as long as each socket is open.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Annotated

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from hanpan.core.errors import HanpanError
from hanpan.server.http import requests, responses
from hanpan.server.http.guests import Device
from hanpan.server.http.refusals import malformed, status_of
from hanpan.server.http.routes.dependencies import charge, identify, require_guest, services_of
from hanpan.server.http.throttle import address_of
from hanpan.server.realtime.presence import Watcher
from hanpan.server.realtime.room import Room
from hanpan.table import limits
from hanpan.table.commands import Play
from hanpan.table.errors import TooMuchError
from hanpan.table.render import SPECTATOR, Viewer, refusal

_Incoming = requests.MoveMessage | requests.PingMessage
_INCOMING: TypeAdapter[_Incoming] = TypeAdapter(Annotated[_Incoming, Field(discriminator="type")])
_TRY_AGAIN_LATER = 1013
_PATH = re.compile(r"/api/tables/([^/]+)/live")


class _Query(BaseModel):
    since: int | None = None
    seat: int | None = None
    presence: bool = False


async def live(scope: Scope, receive: Receive, send: Send) -> None:
    socket, found = WebSocket(scope, receive, send), _PATH.fullmatch(scope["path"])
    if not found:
        return await socket.close()
    services, address = services_of(socket), address_of(socket.scope)
    # A browser can't read why a handshake was refused, so a refusal comes after it.
    await socket.accept()
    with ExitStack() as stack:
        try:
            charge(socket, limits.CALLS)
            room, device, watcher = await _identify(socket, found[1])
            charge_message = stack.enter_context(services.throttle.socket(address, watcher.viewer.person, room.id))
            await room.watch(watcher)
        except HanpanError as error:
            return await _refuse(socket, error)
        sender = asyncio.create_task(_send(socket, send, watcher))
        try:
            # As a task of its own, or each message would wake it through every middleware's frame.
            await asyncio.create_task(_receive(socket, room, device, watcher, charge_message))
        except TooMuchError as error:
            sender.cancel()
            await _refuse(socket, error)
        finally:
            sender.cancel()
            await room.unwatch(watcher)
    return None


async def _identify(socket: WebSocket, table_id: str) -> tuple[Room, Device | None, Watcher]:
    # A copy, so that what is parsed from it is not kept with the socket.
    request = HTTPConnection({**socket.scope})
    try:
        query = _Query.model_validate(dict(request.query_params))
    except ValidationError as error:
        problem = error.errors()[0]
        raise malformed({**problem, "loc": ("query", *problem["loc"])}) from None
    device = await identify(request)
    viewer = Viewer(device and device.person.id, query.seat)
    watcher = Watcher(viewer, query.presence, query.since or 0, device and device.credential)
    return services_of(socket).rooms.room(table_id), device, watcher


async def _refuse(socket: WebSocket, error: HanpanError) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(_error_text(error, None))
        await socket.close(4000 + status_of(error))


async def _send(socket: WebSocket, send: Send, watcher: Watcher) -> None:
    """Updates go straight to the server's `send`, which raises an OSError once the client has gone."""
    with suppress(WebSocketDisconnect, OSError, RuntimeError):
        while texts := await watcher.next_messages():
            while texts:
                await send({"type": "websocket.send", "text": texts.pop(0)})
        await socket.close(_TRY_AGAIN_LATER)


async def _receive(
    socket: WebSocket, room: Room, device: Device | None, watcher: Watcher, charge_message: Callable[[], None]
) -> None:
    throttle, address = services_of(socket).throttle, address_of(socket.scope)
    while (received := await socket.receive())["type"] != "websocket.disconnect":
        # Its device may have been signed out.
        if watcher.is_dropped:
            continue
        if await _handle(room, device, watcher, received.get("text") or received.get("bytes") or ""):
            throttle.note_move(address, require_guest(device).person.id)
        else:
            charge_message()


async def _handle(room: Room, device: Device | None, watcher: Watcher, data: str | bytes) -> bool:
    """Says whether the message made a move."""
    seq = None
    try:
        message = _read(data)
        if isinstance(message, requests.PingMessage):
            await room.send_heartbeat(watcher)
            return False
        seq, seat = message.seq, None if watcher.viewer.seat == SPECTATOR else watcher.viewer.seat
        if await room.handle(Play(seq, message.move, seat, message.automatic), require_guest(device).person):
            return True
        await room.resend(watcher)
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
    message: responses.ErrorMessage = {"type": "error", **refusal(error), "seq": seq}
    return orjson.dumps(message).decode()
