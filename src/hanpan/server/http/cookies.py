"""A browser's cookies: the one with its guests' tokens, and the one that spares it the server's password."""

import re

from starlette.requests import HTTPConnection

TOKENS, TICKET = NAMES = "hanpan", "hanpan-ticket"
# The longest that browsers keep one.
SECONDS = 400 * 24 * 3600
MAX_TOKENS = 4


def tokens(connection: HTTPConnection) -> list[str]:
    """The one in use comes first. Several people may use one browser, and servers on one host share their cookie."""
    return _parts(connection, TOKENS)


def cleaned(connection: HTTPConnection, name: str) -> str:
    """A cookie's value, as it may be set again."""
    return ".".join(_parts(connection, name))


def _parts(connection: HTTPConnection, name: str) -> list[str]:
    return re.findall(r"[0-9a-z-]+", connection.cookies.get(name, ""))[:MAX_TOKENS]
