"""The checks that every request passes first: who sent it, from which origin, how often, and its size and depth."""

import asyncio
import re
from itertools import accumulate
from typing import Any, cast

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from hanpan.core.errors import HanpanError
from hanpan.server.http.headers import with_default_headers
from hanpan.server.http.refusals import StoppingError, TooLargeError, TooSlowError, refused
from hanpan.server.http.site import Site
from hanpan.server.http.throttle import PEER, Throttle, address_of
from hanpan.server.metrics import Metrics
from hanpan.table import limits
from hanpan.table.errors import NotAllowedError

_LOCAL_PROXIES = ("127.0.0.1", "::1", "::ffff:127.0.0.1")
# The routes whose body is, or holds, a record.
_RECORD_PATH = re.compile(r"/api/(ui/replay|ui/study|chances|hints|reviews)(/.*)?")
_PROGRESS_PATH = "/api/ui/me/progress"
# The routes for leaving a table count their requests themselves.
_UNCOUNTED_PATH = re.compile(r"/healthz|/assets/.*|/api/ui/tables/[^/]+/(leave|resign|end)")
_PLAY_PATH = re.compile(r"/api/tables/[^/]+(/moves)?")
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)


class RequestMiddleware:
    """Passes the HTTP requests that it accepts to `app`, and the WebSockets to `sockets`."""

    def __init__(self, app: ASGIApp, sockets: ASGIApp, site: Site, throttle: Throttle, metrics: Metrics) -> None:
        self._answers = metrics.answers
        self._app = app
        self._sockets = sockets
        self._site = site
        self._throttle = throttle
        self._prefix = site.path.rstrip("/")
        proxies = _LOCAL_PROXIES if site.proxies is None else site.proxies
        self._behind_proxies = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, self._dispatch), list(proxies)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if self._site.proxies is None:
            # A tunnel on this computer may add its own X-Forwarded-For, or pass on one that the caller made up.
            scope[PEER] = scope.get("client")
        return await self._behind_proxies(scope, receive, send)

    async def _dispatch(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Some proxies take the sub-path off, and some pass it on.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] == "http":
            return await self._request(scope, receive, send)
        if self._is_cross_origin(Headers(scope=scope)):
            return await send({"type": "websocket.close"})
        return await self._sockets(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, address = Headers(scope=scope), address_of(scope)
        has_answer = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_answer
            if message["type"] == "http.response.start":
                has_answer = True
                message["headers"] = with_default_headers(message.get("headers", []))
                self._answers.labels(message["status"]).inc()
                # A program's reads and moves at a table are not held to the rate.
                if message["status"] in (200, 409) and _PLAY_PATH.fullmatch(scope["path"]) and bearer_token(headers):
                    self._throttle.repay(limits.CALLS, address)
            await send(message)

        try:
            await self._check_and_pass(scope, receive, send_with_headers, headers, address)
        except asyncio.CancelledError:
            # Only a server that is stopping cancels a request, and it closes the connection next. uvicorn would log a
            # traceback if we raised, and an error if we returned sooner.
            if not has_answer:
                await refused(StoppingError("server_stopping"))(scope, receive, send_with_headers)
            while (await receive())["type"] != "http.disconnect":
                pass

    async def _check_and_pass(self, scope: Scope, receive: Receive, send: Send, headers: Headers, address: str) -> None:
        app = self._app
        try:
            if not _UNCOUNTED_PATH.fullmatch(scope["path"]):
                self._throttle.spend(limits.CALLS, address)
            if scope["method"] not in ("GET", "HEAD"):
                if self._is_cross_origin(headers) and bearer_token(headers) is None:
                    raise NotAllowedError("foreign_origin")
                receive = _replaying(await self._checked_body(Request(scope, receive), address), receive)
                # `curl -d` labels its JSON as a form. The origin, not the label, is what keeps other sites out.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
        except HanpanError as error:
            app = refused(error)
        await app(scope, receive, send)

    async def _checked_body(self, request: Request, address: str) -> bytes:
        holds_record = _RECORD_PATH.fullmatch(request.scope["path"])
        holds_progress = request.scope["path"] == _PROGRESS_PATH
        most = limits.MAX_PROGRESS_BODY_BYTES if holds_progress else limits.MAX_BODY_BYTES
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                body = await _read(request, limits.MAX_RECORD_BYTES if holds_record else most)
        except (TimeoutError, ClientDisconnect):
            raise TooSlowError("too_slow", limit=limits.BODY_SECONDS) from None
        if holds_record or holds_progress:
            rate = limits.RECORD_KILOBYTES if holds_record else limits.PROGRESS_KILOBYTES
            self._throttle.spend(rate, address, max(len(body) / 1024, 1))
        if not holds_record or body.lstrip().startswith(b"{"):
            _check_depth(body)
        return body

    def _is_cross_origin(self, headers: Headers) -> bool:
        if "origin" in headers:
            return not self._site.is_own_origin(headers["origin"], headers.get("host", ""))
        return headers.get("sec-fetch-site") in ("cross-site", "same-site")


def bearer_token(headers: Headers) -> str | None:
    """The request's bearer token, if any. Other schemes are ignored, as a proxy may use one for its own password."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _check_depth(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") > limits.MAX_JSON_DEPTH:
        brackets = re.findall(rb"[][{}]", _JSON_STRING.sub(b"", body))
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(depth > limits.MAX_JSON_DEPTH for depth in depths):
            raise HanpanError("too_deep", limit=limits.MAX_JSON_DEPTH)


async def _read(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLargeError("too_large", kilobytes=limit >> 10)
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that first gives the body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
