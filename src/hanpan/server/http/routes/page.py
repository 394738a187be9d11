"""The page itself: any address that is not the API's."""

import re
from contextlib import suppress
from itertools import chain

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, StreamingResponse
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from hanpan.core.errors import HanpanError
from hanpan.locales import LANGUAGES, say
from hanpan.server.http import cookies
from hanpan.server.http.headers import WORKER_HEADERS, page_headers
from hanpan.server.http.page_files import HOME_CHUNK, TABLE_CHUNK
from hanpan.server.http.routes.dependencies import base_url, find_table, services_of, set_cookie
from hanpan.server.http.routes.embedded import embedded_answers, is_navigation, message_files
from hanpan.server.realtime.history import paced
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
    chunks = {TABLE_CHUNK, game} if game else set()
    if not (table and to_play and table.status == "playing"):
        chunks |= {HOME_CHUNK, *(f"{name}-deferred" for name in chunks)}
    # The line is idle until the first scripts come, but a browser that has been here has the messages already.
    is_new = is_navigation(request) and request.cookies.get(cookies.PAGE) != services.page.version()
    messages = message_files(language, game) if is_new and game else []
    if not messages:
        chunks |= {language, f"{language}-{game}"}
    preview = _preview(request, table, await _group_at(request, path))
    html = services.page.index(services.site.path, preview, game, chunks, asks_who=not to_play)
    if html is None:
        return PlainTextResponse("\n\n".join(say("serve.no_page", language=language) for language in LANGUAGES) + "\n")
    headers = page_headers(base_url(request).startswith("https:")) | services.page.link_header(services.site.path)
    if not is_navigation(request):
        return HTMLResponse(html, headers=headers)
    # Last, so that the browser is already asking for the scripts while it reads them.
    start, *end = html.encode().partition(b"</body>")
    pieces = chain([start], await embedded_answers(request, to_play, messages), [b"".join(end)])
    response = StreamingResponse(paced(pieces), headers=headers, media_type="text/html")
    return set_cookie(response, request, cookies.PAGE, services.page.version()) if is_new else response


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
