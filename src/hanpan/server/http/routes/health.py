"""The routes by which a host monitors the server."""

import asyncio
import hmac
from collections.abc import Awaitable

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select

from hanpan.server.http.middleware import bearer_token
from hanpan.server.http.routes.dependencies import services_of
from hanpan.server.http.site import is_loopback, without_port
from hanpan.store.database import StoreError
from hanpan.store.deleting import count_deletion
from hanpan.table.errors import NotAllowedError

PROBE_SECONDS = 3
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "cf-connecting-ip", "via")

router = APIRouter(tags=["public"])


@router.get("/healthz", response_class=PlainTextResponse)
async def health(request: Request) -> str:
    """200 while the database answers and takes writes, and otherwise 503."""
    database = services_of(request).database
    probe: Awaitable[object]
    if database.failure_causes:
        # A full or read-only database still answers a read. This write does no harm.
        probe = database.write(lambda connection, _: count_deletion(connection), [None])
    else:
        probe = database.run(lambda connection: connection.scalar(select(1)))
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await probe
    except TimeoutError:
        raise StoreError("not_stored") from None
    return "ok"


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """This process's figures, for Prometheus on this computer or with the metrics token."""
    services = services_of(request)
    site, given = services.site, bearer_token(request.headers) or ""
    has_token = site.metrics_token and hmac.compare_digest(given.encode(), site.metrics_token.encode())
    # Through a tunnel that passes bytes on unchanged, anyone can send exactly what a local caller would.
    is_local = not site.public_url and _is_from_this_computer(request)
    if not (has_token or is_local):
        raise NotAllowedError("metrics_private")
    return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)


def _is_from_this_computer(request: Request) -> bool:
    """Whether it was sent from this computer, to this computer's own name, and bears no proxy's header."""
    if request.client is None or any(name.startswith(_PROXY_HEADERS) for name in request.headers):
        return False
    hosts = request.client.host, without_port(request.headers.get("host", ""))
    return all(is_loopback(host) or host == request.scope["server"][0] for host in hosts)
