"""What a move made happen, as data."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hanpan.locales import has, say

# Parameters that hold a seat, which a message shows as that player's name, each with the one that may hold the letter
# of one of that player's pieces.
_SEAT_PARAMS = {"seat": "letter", "other": "other_letter"}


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
        return say_with_names(f"{self._game}.event.{self.type}", self._details, names, language)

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


def as_seen_by(event: Event | Secret, seat: int | None) -> Event:
    if isinstance(event, Event):
        return event
    return event.whole if seat == event.seat else event.public


def in_full(event: Event | Secret) -> Event:
    """The event with nothing left out: for games that are over."""
    return event if isinstance(event, Event) else event.whole


def default_name(seat: int, language: str = "en") -> str:
    return say("player", {"number": seat + 1}, language)


def say_with_names(key: str, params: Mapping[str, Any], names: Sequence[str] | None, language: str) -> str:
    """A message, with the players' names in place of the seats among its parameters.

    A seat that comes with a letter is named as the game's message ``lettered`` has it: "Ann's runner B". The
    message ``GAME.NAME`` then gives way to ``GAME.lettered.NAME``, if there is one.
    """
    if isinstance(names, str):
        raise TypeError(f'names takes a list with a name for each seat. For a language, write language="{names}".')
    game, _, message = key.partition(".")
    if params.get("letter") and has(lettered := f"{game}.lettered.{message}"):
        key = lettered
    seats = {name: seat for name in _SEAT_PARAMS if isinstance(seat := params.get(name), int)}
    named = {name: names[seat] if names else default_name(seat, language) for name, seat in seats.items()}
    for name in named:
        if letter := params.get(_SEAT_PARAMS[name]):
            named[name] = say(f"{game}.lettered", {"name": named[name], "letter": letter}, language)
    return say(key, {**params, **named}, language)
