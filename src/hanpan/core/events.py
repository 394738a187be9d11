"""What a move made happen, as data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanpan.locales import say

# Details that hold a seat, which a sentence shows as that player's name.
SEAT_DETAILS = ("seat", "other")


class Event:
    """One thing that happened, as one seat saw it. Its details are attributes: ``event.seat``, ``event.to``.

    Attributes:
        type: What happened, such as ``"went"`` or ``"rolled"``. docs/library.md lists each game's events.
    """

    __slots__ = ("_details", "_game")

    def __init__(self, game: str, details: dict[str, Any]) -> None:
        self._game = game
        self._details = details

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._details:
            raise AttributeError(f"This event has no {name!r}.")
        return self._details[name]

    def to_dict(self) -> dict[str, Any]:
        """The type and the details, as JSON values."""
        return {key: list(value) if isinstance(value, tuple) else value for key, value in self._details.items()}

    def text(self, names: Sequence[str] | None = None, language: str = "en") -> str:
        """The event as a sentence in ``"en"`` or ``"ko"``, with the players' names if given."""
        params = dict(self._details)
        for key in SEAT_DETAILS:
            if isinstance(seat := params.get(key), int):
                params[key] = names[seat] if names else default_name(seat, language)
        return say(f"{self._game}.event.{self.type}", params, language)

    def __reduce__(self) -> tuple[Any, ...]:
        return Event, (self._game, self._details)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Event {self._details}>"

    def __eq__(self, other: object) -> bool:
        return self._details == other._details if isinstance(other, Event) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._details.items()))


class Secret(NamedTuple):
    """An event that one seat sees whole, and everyone else in part."""

    seat: int
    whole: Event
    public: Event


def as_seen_by(happening: Event | Secret, seat: int | None) -> Event:
    if isinstance(happening, Event):
        return happening
    return happening.whole if seat == happening.seat else happening.public


def in_full(happening: Event | Secret) -> Event:
    """The event with nothing left out: for games that are over."""
    return happening if isinstance(happening, Event) else happening.whole


def default_name(seat: int, language: str = "en") -> str:
    return say("player", {"number": seat + 1}, language)
