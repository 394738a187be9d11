"""What the server sends. These are plain dicts: mypy checks them and OpenAPI describes them, but nothing validates."""

from typing import Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from hanpan.coach.review import Review
from hanpan.table.updates import Event, Refusal

# An event's details are further keys.
with_config(ConfigDict(extra="allow"))(Event)


class Guest(TypedDict):
    token: str
    name: str


class ErrorMessage(Refusal):
    """A refusal of what was sent on the socket, with its `seq` if it had one."""

    type: Literal["error"]
    seq: int | None


class Me(TypedDict):
    """`name` and the id of the calling `device` are None for a caller who is not a guest yet.

    `signed_out` has the ids of the devices in the browser's cookie that have been signed out, if any have.
    """

    name: str | None
    device: str | None
    progress_version: int
    signed_out: NotRequired[list[str]]


class Handover(TypedDict):
    """A private link that moves the caller's seats at one table, once. `qr` is its QR code, as a data URL."""

    url: str
    key: str
    qr: str
    seconds_left: float


class ReviewProgress(TypedDict):
    """A review as far as it has come. Until work on it begins, `ahead` counts the reviews that will begin first."""

    digest: str
    ahead: int
    review: Review
