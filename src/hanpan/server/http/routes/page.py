"""The page itself: any address that is not the API's."""

import re
from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from hanpan.core.errors import HanpanError
from hanpan.locales import LANGUAGES, say
from hanpan.server.http.headers import WORKER_HEADERS, page_headers
from hanpan.server.http.routes.dependencies import base_url, find_table, services_of
from hanpan.store import groups
from hanpan.table.groups import Group
from hanpan.table.ids import ID_LENGTH
from hanpan.table.table import Table

_PREVIEW_IMAGE = "preview.png"


async def serve_page(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers whatever no route matched."""
    request, path = Request(scope), scope["path"].lstrip("/")
    if request.method not in ("GET", "HEAD") or path.partition("/")[0] == "api":
        raise HTTPException(404)
    if path == "index.html" or path.startswith(("t/", "group/")) or "." not in path.rpartition("/")[2]:
        response = await _index(request, path)
    else:
        files = services_of(request).page.static
        response = await files.get_response(files.get_path(scope), scope)
        # An asset's name has the hash of its content.
        is_asset = path.startswith("assets/")
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        if path == "service-worker.js":
            response.headers.update(WORKER_HEADERS)
    return await response(scope, receive, send)


async def _index(request: Request, path: str) -> Response:
    services = services_of(request)
    table = await _table_at(request, path)
    language = "ko" if request.headers.get("accept-language", "").startswith("ko") else "en"
    game, to_play = table.rules.id if table else "", table.id if table and path == f"t/{table.id}" else ""
    html = services.page.index(
        services.site.path, _preview(request, table, await _group_at(request, path)), game, language, to_play
    )
    if html is None:
        return PlainTextResponse("\n\n".join(say("serve.no_page", language=language) for language in LANGUAGES) + "\n")
    return HTMLResponse(html, headers=page_headers(base_url(request).startswith("https:")))


async def _table_at(request: Request, path: str) -> Table | None:
    # Chat apps let whatever follows a link stick to its end.
    if found := re.match(rf"t/([a-zA-Z0-9]{{1,{ID_LENGTH}}})", path):
        with suppress(HanpanError):
            return await find_table(request, found[1])
    return None


async def _group_at(request: Request, path: str) -> Group | None:
    if found := re.match(r"group/([a-zA-Z0-9]+)", path):
        with suppress(HanpanError):
            return (await services_of(request).database.read(groups.visit, found[1], None)).group
    return None


def _preview(request: Request, table: Table | None, group: Group | None) -> dict[str, str]:
    """The link's preview card. A chat app fetches one for everyone in the chat, so it is in both languages."""
    services, base = services_of(request), base_url(request)
    key, params, url = "preview.home", {}, base
    if table:
        names = [seat.name for seat in table.seats if seat.name]
        key = "preview.table" if names else "preview.empty_table"
        params, url = {"game": table.rules.id, "names": names}, f"{base}t/{table.id}"
    elif group:
        key, url = "preview.group", f"{base}group/{group.link}"
    preview = {"type": "website", "site_name": "Hanpan", "url": url}
    for name in ("title", "description"):
        preview[name] = " · ".join(say(f"{key}.{name}", params, language) for language in ("ko", "en"))
    if group:
        preview["title"] = f"{group.name or ', '.join(group.title()['names'])} · {preview['title']}"
    if services.page.has(_PREVIEW_IMAGE):
        preview["image"] = base + _PREVIEW_IMAGE
    return preview
