"""What one seat may know."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Any

from hanpan.core.events import Event
from hanpan.core.move import Move
from hanpan.core.movebook import Cursor
from hanpan.core.options import Options
from hanpan.core.position import Moment, Position, make_view
from hanpan.core.rng import Rng
from hanpan.core.state import State

if TYPE_CHECKING:
    from hanpan.core.contract import Rules


class View(Moment):
    """A snapshot of what one seat, or a spectator, may know. It holds no reference to its position.

    Each game's views have more attributes, such as ``view.me.carrots``: ``help(view)`` lists them. ``print(view)``
    draws it as text, and a notebook shows it as a picture.
    """

    __slots__ = ("_events", "_seat")

    def __init__(
        self, rules: Rules[Any], options: Options, known: State, seat: int | None, events: tuple[Event, ...]
    ) -> None:
        super().__init__(rules, options, known)
        self._seat = seat
        self._events = events

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""
        return self._seat

    @property
    def events(self) -> tuple[Event, ...]:
        """The history as this seat saw it. A bare position has none."""
        return self._events

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is to move."""
        return Cursor(self._rules.book, self._state).legal_moves() if self._state.turn == self._seat else []

    def sample(self, rng: random.Random) -> Position:
        """A whole position that looks like this from this seat, with the unseen cards dealt uniformly."""
        state = self._state.copy()
        state.deal_unseen(Rng(rng.getrandbits(62)))
        return Position(self._rules, self._options, state)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return (self._seat, self._events, self.to_dict()) == (other._seat, other._events, other.to_dict())

    def __reduce__(self) -> tuple[Any, ...]:
        # Any sample looks the same from this seat, and a position knows how to be pickled.
        return make_view, (self.sample(random.Random(0)), self._seat, self._events)

    def __repr__(self) -> str:
        return f"<View {self.game}, seat {self._seat}, turn {self.turn}>"

    if TYPE_CHECKING:
        # The game is chosen at run time, so a type checker can't know which attributes its views have.
        def __getattr__(self, name: str) -> Any: ...
