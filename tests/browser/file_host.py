"""A plain file server, as `python -m http.server` is, and the static sites on it."""

import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from hanpan.server.http.page_files import BUILT_PAGE
from hanpan.site import shell
from hanpan.site.cache import read_files, write_files


class FileHost:
    """Serves `folder` until it is stopped. `sent` lists the paths of the files that it has sent."""

    def __init__(self, folder, handler=SimpleHTTPRequestHandler):
        self.folder, self.sent = folder, []
        # While it is set, a path that holds it is answered with an error.
        self.failing = None
        host = self

        class Handler(handler):
            def do_GET(self):
                if host.failing and host.failing in self.path:
                    self.send_error(503)
                else:
                    super().do_GET()

            def log_request(self, code="-", size="-"):
                if code == 200:
                    host.sent.append(self.path)

            def log_error(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *args: Handler(*args, directory=folder))
        # A browser drops connections, as when a tab is closed.
        self._server.handle_error = lambda *_: None
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, site, path):
        """Puts a site at this sub-path, in place of all that was there. Gives its address."""
        shutil.rmtree(self.folder / path, ignore_errors=True)
        shutil.copytree(site, self.folder / path)
        return f"{self.url}/{path}".rstrip("/")

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def next_version(site, folder):
    """Writes a site that works as this one does, but shares no script, style or engine file with it."""
    page = read_files(BUILT_PAGE)
    for path, content in page.items():
        is_text = path.endswith((".js", ".css", ".html", ".json"))
        write_files(folder, {_renamed(path.encode()).decode(): _renamed(content) if is_text else content})
    (engine,) = (site / "engine").iterdir()
    shutil.copytree(engine, folder / "engine/next")
    shell.write(folder, "engine/next/")
    return folder


def _renamed(text):
    return re.sub(rb"(-[\w-]{8})\.(js|css)\b", rb"\1-next.\2", text)
