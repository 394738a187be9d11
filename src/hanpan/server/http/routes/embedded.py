"""The answers that the page's HTML carries, which spare it a round trip for each of its first calls."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files

import orjson
from fastapi import Request

from hanpan.core.errors import HanpanError
from hanpan.server.http.routes import ui_home, ui_me
from hanpan.server.http.routes.dependencies import identify, services_of
from hanpan.table.render import Viewer


def is_navigation(request: Request) -> bool:
    """Whether a browser is opening the address. A chat app that fetches its preview card has no use for the rest."""
    # Fetch metadata is sent only over https.
    return request.headers.get("sec-fetch-mode") == "navigate" or "upgrade-insecure-requests" in request.headers


def message_files(language: str, game: str) -> list[str]:
    """Those that a table's screen waits for."""
    return [f"{language}/{name}" for name in ("library", "server", "page", game, f"{game}.page")]


async def embedded_answers(request: Request, table_id: str, messages: list[str]) -> Iterator[bytes]:
    """A data block with the catalogue, these files of messages and, at a table, the caller and what they see there.

    What fails is left out: the page then makes that call, and reports the failure.
    """
    answers = b'{"catalogue":%b' % bytes((await ui_home.list_games(request)).body)
    answers += b',"messages":{%b}' % b",".join(filter(None, map(_message_file, messages)))
    table: Iterator[bytes] = iter(())
    if table_id:
        with suppress(HanpanError):
            device, room = await identify(request), services_of(request).rooms.room(table_id)
            answers += b',"me":%b' % orjson.dumps(await ui_me.who_is(request, device))
            table = (await room.show_to_page(Viewer(device and device.person.id, None))).pieces(b',"table":')

    def pieces() -> Iterator[bytes]:
        yield b'<script type="application/json" id="hanpan-embedded">' + _inert(answers)
        yield from map(_inert, table)
        yield b"}</script>"

    return pieces()


@cache
def _message_file(name: str) -> bytes:
    path = files("hanpan.locales") / f"{name}.json"
    return orjson.dumps({name: orjson.loads(path.read_bytes())})[1:-1] if path.is_file() else b""


def _inert(json: bytes) -> bytes:
    """The same JSON, in which no name or chat can end the element or open a comment."""
    return json.replace(b"<", rb"\u003c")
