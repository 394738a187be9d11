"""The built page: its index, filled in for each address, and its static files."""

import hashlib
import json
import mimetypes
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hanpan import __version__

BUILT_PAGE = Path(__file__).parents[1] / "page"
HEAD_MARKER = "<!--head-->"

# web/chunks.ts says what is in each.
HOME_CHUNK, TABLE_CHUNK = "home", "table"
_TAKES_BROTLI = re.compile(r"\bbr\s*(,|$)")

# On Windows `mimetypes` believes the registry, which often calls these plain text. A browser then refuses them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class _StaticFiles(StaticFiles):
    """Static files that trust only an ETag: a browser's later date may be from a site that was at this address."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        """The copy that the build has compressed with Brotli, if there is one and the browser takes it."""
        if path.endswith((".js", ".css")) and _TAKES_BROTLI.search(Headers(scope=scope).get("accept-encoding", "")):
            with suppress(HTTPException):
                response = await super().get_response(f"{path}.br", scope)
                response.headers.update({"Content-Encoding": "br", "Vary": "Accept-Encoding"})
                return response
        return await super().get_response(path, scope)

    def is_not_modified(self, response_headers: Headers, request_headers: Headers) -> bool:
        return "if-none-match" in request_headers and super().is_not_modified(response_headers, request_headers)


class PageFiles:
    """The folder of the built page. It may be missing, or be built again while the server runs."""

    def __init__(self, folder: Path = BUILT_PAGE) -> None:
        self._folder = folder
        self.static = _StaticFiles(directory=folder, check_dir=False)

    def has(self, name: str) -> bool:
        return (self._folder / name).is_file()

    def version(self) -> str:
        """Changes with the release and with the page's build, whose index names its assets by their hashes."""
        index = self._text("index.html")
        return f"{__version__}+{_digest(index)}" if index else __version__

    def index(self, base: str, preview: Mapping[str, str], game: str, chunks: set[str], asks_who: bool) -> str | None:
        """The page's HTML, or None if it isn't built. `preview` holds the Open Graph properties.

        The `chunks` are preloaded, so that they download together with the first script. So is the answer to who the
        caller is, if the page `asks_who`.
        """
        head = [
            f'<base href="{escape(base)}">',
            f'<meta name="hanpan-version" content="{escape(self.version())}">',
            f'<meta name="hanpan-game" content="{escape(game)}">',
            *(f'<meta property="og:{name}" content="{escape(value)}">' for name, value in preview.items()),
            *(['<link rel="preload" as="fetch" crossorigin href="api/ui/me">'] if asks_who else ()),
            *self.preloads(chunks),
        ]
        index = self._text("index.html")
        return index and index.replace(HEAD_MARKER, "\n".join(head), 1)

    def link_header(self, base: str) -> dict[str, str]:
        """Has a browser ask for the first script before it reads the HTML, so that the script can run the soonest."""
        first = self._chunks().get("index.html")
        return {"Link": f"<{quote(base + first['file'], safe='/%')}>; rel=modulepreload"} if first else {}

    def preloads(self, names: set[str]) -> list[str]:
        """The links that preload the first script and the chunks of these names, with all that they import."""
        chunks = self._chunks()
        # A browser asks for six files at a time, in this order, and can do nothing without the first script.
        needed = [key for key in chunks if key == "index.html"]
        needed += [key for key, chunk in chunks.items() if chunk.get("name") in names]
        links = []
        for key in needed:
            chunk = chunks[key]
            needed += [imported for imported in chunk.get("imports", ()) if imported not in needed]
            links.append(f'<link rel="modulepreload" href="{escape(chunk["file"])}">')
            links += [
                f'<link rel="preload" as="style" crossorigin href="{escape(css)}">' for css in chunk.get("css", ())
            ]
        return list(dict.fromkeys(links))

    def _chunks(self) -> dict[str, Any]:
        chunks: dict[str, Any] = json.loads(self._text("chunks.json") or "{}")
        return chunks

    def _text(self, name: str) -> str | None:
        path = self._folder / name
        try:
            return _read_text(path, path.stat().st_mtime_ns)
        except OSError:
            return None


@lru_cache(maxsize=1)
def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@lru_cache(maxsize=8)
def _read_text(path: Path, _modified_at: int) -> str:
    return path.read_text(encoding="utf-8")
