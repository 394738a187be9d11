"""What every request passes first: the sub-path, its origin and its size."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hanpan.core.errors import HanpanError
from hanpan.server.refusals import TooLargeError, refused
from hanpan.server.site import Site
from hanpan.table.errors import NotAllowedError

LARGEST_BODY = 16 << 10
LARGEST_RECORD = 512 << 10

_RECORD_PATH = "/api/ui/replay"
_ALWAYS = {
    "x-content-type-options": "nosniff",
    # A table's address is its invitation.
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._prefix = site.path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # Some proxies take the sub-path off, and some pass it on.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        headers = Headers(scope=scope)
        if scope["type"] == "websocket":
            if self._is_foreign(headers):
                return await send({"type": "websocket.close"})
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                outgoing = MutableHeaders(scope=message)
                for name, value in _ALWAYS.items():
                    outgoing.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["method"] not in ("GET", "HEAD"):
            try:
                if self._is_foreign(headers) and bearer_token(headers) is None:
                    raise NotAllowedError("foreign_origin")
                body = await _read(receive, LARGEST_RECORD if scope["path"] == _RECORD_PATH else LARGEST_BODY)
            except HanpanError as error:
                app = refused(error)
            else:
                # `curl -d` labels its JSON as a form. The origin, not the label, is what keeps other sites out.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
                receive = _replaying(body, receive)
        return await app(scope, receive, send_with_headers)

    def _is_foreign(self, headers: Headers) -> bool:
        if "origin" in headers:
            return not self._site.is_own_origin(headers["origin"], headers.get("host", ""))
        return headers.get("sec-fetch-site") in ("cross-site", "same-site")


def bearer_token(headers: Headers) -> str | None:
    """Other schemes are a proxy's business, such as its own password."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise HanpanError("not_json")
        body += message.get("body", b"")
        if len(body) > limit:
            raise TooLargeError("too_large", kilobytes=limit >> 10)
        if not message.get("more_body"):
            return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
