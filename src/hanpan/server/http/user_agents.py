"""A device as its owner would recognise it, from the User-Agent that it sent."""

from functools import lru_cache

from typing_extensions import TypedDict

# The parser's own names for these are not the ones on people's screens.
_NAMES = {"Mac OS X": "Mac", "Mobile Safari": "Safari", "Mobile Safari UI/WKWebView": "Safari"}
_ENDINGS = (" iOS", " WebView", " Mobile")


class Description(TypedDict):
    """Such as Safari and iPhone. Either is None if it can't be told."""

    browser: str | None
    system: str | None


@lru_cache(maxsize=1000)
def describe(user_agent: str) -> Description:
    # Its thousand patterns take a while to load, and most runs of a server never need them.
    import ua_parser

    browser, system = ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent)
    apple = next((model for model in ("iPhone", "iPad") if f"({model};" in user_agent), None)
    return {
        "browser": "KakaoTalk" if "KAKAOTALK" in user_agent else _name(browser.family) if browser else None,
        "system": apple or (_name(system.family) if system else None),
    }


def _name(family: str) -> str:
    for ending in _ENDINGS:
        family = family.removesuffix(ending)
    return _NAMES.get(family, family)
