"""`hanpan serve`: the online table."""

import gc
import io
import logging
import signal
import sys
from contextlib import closing, suppress
from typing import Annotated

import segno
from cyclopts import Parameter

from hanpan.locales import say
from hanpan.server.app import create_app
from hanpan.server.listening import Server, listen
from hanpan.server.page_files import PageFiles
from hanpan.server.site import Site, clean_public_url
from hanpan.store.database import Database
from hanpan.store.opening import default_path


def serve(
    *,
    host: str | None = None,
    port: int = 8000,
    db: str | None = None,
    lan: Annotated[bool, Parameter(negative=())] = False,
    public_url: str | None = None,
) -> None:
    """Open the online table. It listens on this computer only, unless told otherwise.

    Args:
        host: The address to listen on.
        port: The port to listen on; 0 takes any free one.
        db: The database, as a path or a URL. By default a file in your data folder.
        lan: Let others on this network join: listen on every address.
        public_url: The address at which a tunnel or proxy offers this server. It may have a path.
    """
    logging.basicConfig(format="hanpan: %(message)s")
    public = None if public_url is None else clean_public_url(public_url)
    address = (host or "").strip().strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    with listen(address, port) as listener, closing(Database(db or default_path())) as database:
        site = Site(address, listener.getsockname()[1], public)
        server = Server(create_app(database, site), on_ready=lambda: _announce(site, database.shown))
        # What is loaded by now lives for ever, and would only lengthen every full collection.
        gc.freeze()
        # uvicorn raises a signal again once it has stopped, and the database must still be closed after that.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _announce(site: Site, database: str) -> None:
    lines = [say("serve.ready", {"url": site.local_url})]
    shared = [site.public_url] if site.public_url else site.network_urls()
    if shared:
        lines += [say(f"serve.{site.reach}", {"url": shared[0]}), _qr_code(shared[0])]
        if shared[1:]:
            lines.append(say("serve.other_addresses", {"urls": shared[1:]}))
    else:
        lines.append(say("serve.computer" if site.reach == "computer" else "serve.no_network"))
    if PageFiles().asset("index.html") is None:
        lines.append(say("serve.no_page"))
    lines.append(say("serve.stored", {"path": database}))
    print("\n".join(lines), flush=True)


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, border=2, compact=blocks)
    return drawing.getvalue().rstrip("\n")
