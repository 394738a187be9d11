"""A browser's cookies: its guests' tokens, the one that spares it the server's password, and the page's version."""

import re

from starlette.requests import HTTPConnection

TOKENS, TICKET = NAMES = "hanpan", "hanpan-ticket"
# The version of the page that the browser has loaded, which is the same for everyone.
PAGE = "hanpan-page"
MAX_TOKENS = 4


def tokens(connection: HTTPConnection) -> list[str]:
    """The one in use comes first. Several people may use one browser, and servers on one host share their cookie."""
    return _parts(connection, TOKENS)


def cleaned(connection: HTTPConnection, name: str) -> str:
    """A cookie's value, as it may be set again."""
    return ".".join(_parts(connection, name))


def _parts(connection: HTTPConnection, name: str) -> list[str]:
    return re.findall(r"[0-9a-z-]+", connection.cookies.get(name, ""))[:MAX_TOKENS]
